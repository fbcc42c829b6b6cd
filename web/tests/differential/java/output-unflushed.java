import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        PrintWriter out = new PrintWriter(System.out);
        out.printf("#%d %5.2f %-3s|%n", 1, 55 / 6.0, true);
        out.flush();
        out.println("lost");
        System.err.println("noise");
    }
}
