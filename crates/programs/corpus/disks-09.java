import java.util.*;

public class Main {
    static int n, m;
    static List<List<Integer>> rings = new ArrayList<>();

    static int at(int r, int c) {
        if (r < 0 || r >= n) return 0;
        return rings.get(r).get(Math.floorMod(c, m));
    }

    static boolean wipe() {
        List<int[]> hits = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int v = at(r, c);
                if (v == 0) continue;
                if (v == at(r, c - 1) || v == at(r, c + 1) || v == at(r - 1, c) || v == at(r + 1, c)) {
                    hits.add(new int[] {r, c});
                }
            }
        }
        for (int[] h : hits) rings.get(h[0]).set(h[1], 0);
        return !hits.isEmpty();
    }

    static IntSummaryStatistics stats() {
        return rings.stream().flatMap(List::stream).mapToInt(v -> v).filter(v -> v > 0).summaryStatistics();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int t = in.nextInt();
        for (int r = 0; r < n; r++) {
            List<Integer> ring = new ArrayList<>();
            for (int c = 0; c < m; c++) ring.add(in.nextInt());
            rings.add(ring);
        }
        while (t-- > 0) {
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int no = x; no <= n; no += x) {
                Collections.rotate(rings.get(no - 1), d == 0 ? k : -k);
            }
            if (wipe()) continue;
            double mean = stats().getAverage();
            for (List<Integer> ring : rings) {
                ring.replaceAll(v -> v == 0 ? 0 : v + Double.compare(mean, v));
            }
        }
        System.out.println(stats().getSum());
    }
}
