import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        Node next;
        long[] values;
        Node find(String name, int[] at, StringBuilder log, List<Object> all) { return null; }
        int size() { return next.size(); }
    }
    static StringBuilder out;
    static void attempt(Runnable action) {
        try { action.run(); } catch (NullPointerException error) { System.out.println(error.getMessage()); }
    }

    public static void main(String[] args) throws Exception {
        Node ring = new Node();
        Node last = new Node();
        last.next = ring;
        boolean[][] seen = new boolean[200][];
        attempt(() -> ring.next.next = last);
        attempt(() -> System.out.println(last.next.next.values));
        attempt(() -> { for (long value : ring.values) System.out.println(value); });
        attempt(() -> ring.find("", null, null, null).size());
        attempt(() -> ring.size());
        attempt(() -> out.append(1));
        attempt(() -> seen[100][0] |= true);
        attempt(() -> (args.length > 0 ? ring : null).size());
        attempt(() -> { String way = null; switch (way) { default: } });
        attempt(() -> { Object gear = null; ((int[]) gear)[0]++; });
        attempt(() -> { throw null; });
        attempt(() -> new ArrayDeque<Integer>().add(null));
    }
}
