import java.util.Scanner;

public class Main {
    static final boolean ROUND_DOWN = "@PROBLEM@".equals("darts");

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), commands = in.nextInt();
        int[][] disks = new int[n][m];
        for (int[] disk : disks) for (int j = 0; j < m; j++) disk[j] = in.nextInt();
        while (commands-- > 0) {
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int i = x - 1; i < n; i += x) {
                int[] old = disks[i].clone();
                for (int j = 0; j < m; j++) disks[i][Math.floorMod(j + (d == 0 ? k : -k), m)] = old[j];
            }
            if (!erase(disks, n, m)) adjust(disks, m);
        }
        int sum = 0;
        for (int[] disk : disks) for (int value : disk) sum += value;
        System.out.println(sum);
    }

    static boolean erase(int[][] disks, int n, int m) {
        boolean[][] marked = new boolean[n][m];
        boolean any = false;
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            if (disks[i][j] == 0) continue;
            if (disks[i][j] == disks[i][(j + 1) % m]) any = marked[i][j] = marked[i][(j + 1) % m] = true;
            if (i + 1 < n && disks[i][j] == disks[i + 1][j]) any = marked[i][j] = marked[i + 1][j] = true;
        }
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) if (marked[i][j]) disks[i][j] = 0;
        return any;
    }

    static void adjust(int[][] disks, int m) {
        int sum = 0, count = 0;
        for (int[] disk : disks) for (int value : disk) if (value > 0) { sum += value; count++; }
        if (count == 0) return;
        if (ROUND_DOWN) sum -= sum % count;
        for (int[] disk : disks) for (int j = 0; j < m; j++) {
            if (disk[j] > 0) disk[j] += Integer.signum(sum - disk[j] * count);
        }
    }
}
