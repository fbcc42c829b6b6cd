import java.io.*;
import java.util.*;
import java.util.function.*;

public class Main {
    interface Visit { long from(int n); }
    static Function<Integer, Integer> size;
    static Visit visit;
    static Map<Integer, Integer> memo = new TreeMap<>();
    static int cached(int n) { return n == 0 ? 0 : Optional.ofNullable(memo.get(n)).orElseGet(() -> 1 + cached(n - 1)); }

    public static void main(String[] args) throws Exception {
        size = n -> n == 0 ? 0 : 1 + size.apply(n - 1);
        visit = n -> n == 0 ? 0 : 1 + visit.from(n - 1);
        System.out.println(size.apply(9000) + " " + visit.from(9000) + " " + cached(2500));
    }
}
