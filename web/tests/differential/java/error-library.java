import java.io.*;
import java.util.*;

public class Main {
    static void attempt(Runnable action) {
        try { action.run(); } catch (RuntimeException error) { System.out.println(error); }
    }

    public static void main(String[] args) throws Exception {
        attempt(() -> "1010".charAt(4));
        attempt(() -> "1010".substring(3, 2));
        attempt(() -> Integer.parseInt("3 -1"));
        attempt(() -> new LinkedList<Integer>().get(0));
        attempt(() -> new Stack<Integer>().pop());
        attempt(() -> Arrays.asList(1).add(2));
        attempt(() -> String.format("%d", 1.5));
        attempt(() -> Arrays.copyOfRange(new int[2], 3, 1));
        new StringTokenizer("").nextToken(); // error
    }
}
