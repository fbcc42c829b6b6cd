import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    static int size(int n) { return 1 + IntStream.of(n - 1).filter(m -> m > 0).map(Main::size).sum(); }
    static boolean reaches(int n) { return n == 0 || Stream.of(n - 1).anyMatch(Main::reaches); }

    public static void main(String[] args) throws Exception {
        System.out.println(size(2500) + " " + reaches(2500));
    }
}
