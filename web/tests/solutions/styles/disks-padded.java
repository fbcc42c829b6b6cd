import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    static int N = in.nextInt(), M = in.nextInt(), T = in.nextInt();
    static int[][] map = new int[N + 2][M + 1];

    static void clockwise(int r) { //: turn
        int last = map[r][M];
        for (int c = M; c > 1; c--) map[r][c] = map[r][c - 1];
        map[r][1] = last;
    }

    static boolean erase() { //: erase
        List<int[]> found = new ArrayList<>();
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) {
                int v = map[r][c], left = c == 1 ? M : c - 1, right = c == M ? 1 : c + 1;
                if (v == 0) continue;
                if (v == map[r][left] || v == map[r][right] || v == map[r - 1][c] || v == map[r + 1][c])
                    found.add(new int[] {r, c});
            }
        for (int[] cell : found) map[cell[0]][cell[1]] = 0;
        return found.size() > 0;
    }

    static void level() { //: average
        double sum = 0, count = 0;
        for (int[] row : map)
            for (int v : row)
                if (v != 0) { sum += v; count += 1; }
        for (int[] row : map)
            for (int c = 1; c <= M; c++) {
                if (row[c] > sum / count) row[c] -= 1;
                else if (row[c] != 0 && row[c] < sum / count) row[c] += 1;
            }
    }

    public static void main(String[] args) {
        for (int r = 1; r <= N; r++) //: read
            for (int c = 1; c <= M; c++) map[r][c] = in.nextInt();
        while (T-- > 0) { //: turn
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int r = x; r <= N; r += x)
                for (int step = d == 0 ? k : M - k; step > 0; step--) clockwise(r);
            if (!erase()) level(); //: average
        }
        int total = 0; //: answer
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++) total += map[r][c];
        System.out.println(total);
    }
}
