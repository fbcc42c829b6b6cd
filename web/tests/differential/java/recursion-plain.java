import java.io.*;
import java.util.*;

public class Main {
    static long size(int n) { return n == 0 ? 0 : 1 + size(n - 1); }

    public static void main(String[] args) throws Exception {
        System.out.println(size(100000));
    }
}
