import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) throws Exception {
        int[][] board = {{1, 2}, {2, 3}};
        System.out.println(Arrays.stream(board).flatMapToInt(Arrays::stream).summaryStatistics());
        System.out.println("1010".chars().boxed().collect(Collectors.groupingBy(c -> c, TreeMap::new, Collectors.counting())));
        List<Integer> ring = IntStream.range(0, 8).boxed().collect(Collectors.toCollection(LinkedList::new));
        Collections.rotate(ring, -3);
        System.out.println(ring + Arrays.deepToString(board));
    }
}
