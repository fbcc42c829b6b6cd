import java.io.*;

public class Main {
    static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int N, M;
    static int[][] num;
    static boolean[][] dead;

    static int next() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    static void reverse(int r, int from, int to) {
        for (; from < to; from++, to--) {
            int a = num[r][from];
            num[r][from] = num[r][to];
            num[r][to] = a;
            boolean b = dead[r][from];
            dead[r][from] = dead[r][to];
            dead[r][to] = b;
        }
    }

    static boolean same(int r1, int c1, int r2, int c2) {
        return !dead[r1][c1] && !dead[r2][c2] && num[r1][c1] == num[r2][c2];
    }

    public static void main(String[] args) throws IOException {
        N = next();
        M = next();
        int T = next();
        num = new int[N][M];
        dead = new boolean[N][M];
        int total = 0, alive = N * M;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) total += num[r][c] = next();

        for (int turn = 1; turn <= T; turn++) {
            int x = next(), d = next(), k = next();
            if (d == 1) k = M - k;
            // 세 번 뒤집으면 k칸 회전
            for (int r = x - 1; r < N; r += x) {
                reverse(r, 0, M - 1);
                reverse(r, 0, k - 1);
                reverse(r, k, M - 1);
            }

            boolean[][] pick = new boolean[N][M];
            for (int r = 0; r < N; r++) {
                for (int c = 0; c < M; c++) {
                    if (same(r, c, r, (c + 1) % M)) pick[r][c] = pick[r][(c + 1) % M] = true;
                    if (r > 0 && same(r, c, r - 1, c)) pick[r][c] = pick[r - 1][c] = true;
                }
            }
            int before = alive;
            for (int r = 0; r < N; r++) {
                for (int c = 0; c < M; c++) {
                    if (!pick[r][c]) continue;
                    dead[r][c] = true;
                    total -= num[r][c];
                    alive--;
                }
            }
            if (alive != before) continue;

            int sum = total;
            for (int r = 0; r < N; r++) {
                for (int c = 0; c < M; c++) {
                    if (dead[r][c]) continue;
                    int delta = Integer.signum(sum - num[r][c] * alive);
                    num[r][c] += delta;
                    total += delta;
                }
            }
            // System.out.println(turn + ": " + total + " / " + alive);
        }
        System.out.println(total);
    }
}
