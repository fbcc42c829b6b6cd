import java.util.Scanner;

public class Main {
    static int n, m;
    static int[][] a = new int[51][51];

    static int clear(int i, int j, int v) {
        if (j == 0) j = m;
        if (j == m + 1) j = 1;
        if (i < 1 || i > n || a[i][j] != v) return 0;
        a[i][j] = 0;
        return 1 + clear(i + 1, j, v) + clear(i - 1, j, v) + clear(i, j + 1, v) + clear(i, j - 1, v);
    }

    static boolean tryClear(int i, int j) {
        int v = a[i][j];
        if (v == 0) return false;
        if (clear(i, j, v) > 1) return true;
        a[i][j] = v;
        return false;
    }

    static void oneStep(int[] line, int d) {
        if (d == 0) {
            int last = line[m];
            System.arraycopy(line, 1, line, 2, m - 1);
            line[1] = last;
        } else {
            int first = line[1];
            System.arraycopy(line, 2, line, 1, m - 1);
            line[m] = first;
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        m = s.nextInt();
        int t = s.nextInt();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                a[i][j] = s.nextInt();

        for (int q = 0; q < t; q++) {
            int x = s.nextInt();
            int d = s.nextInt();
            int k = s.nextInt();
            for (int i = x; i < n; i += x)
                for (int c = 0; c < k; c++)
                    oneStep(a[i], d);

            boolean ok = false;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    ok = ok || tryClear(i, j);
            if (ok) continue;

            float hap = 0;
            int gaesu = 0;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    if (a[i][j] > 0) {
                        hap += a[i][j];
                        gaesu++;
                    }
            float pyeong = hap / gaesu;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++) {
                    if (a[i][j] == 0) continue;
                    if (a[i][j] > pyeong) a[i][j]--;
                    if (a[i][j] < pyeong) a[i][j]++;
                }
        }

        int res = 0;
        for (int[] line : a)
            for (int v : line) res += v;
        System.out.print(res);
    }
}
