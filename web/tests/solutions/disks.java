package study;

import java.awt.Point;
import java.util.*;

public class 원판돌리기 {
    static int n, m;
    static int[][] board;
    static boolean[][] seen;

    static void visit(int i, int j, int value, List<Point> group) {
        if (i < 0 || i >= n || seen[i][j] || board[i][j] != value) return;
        seen[i][j] = true;
        group.add(new Point(i, j));
        visit(i, (j + 1) % m, value, group);
        visit(i, (j + m - 1) % m, value, group);
        visit(i + 1, j, value, group);
        visit(i - 1, j, value, group);
    }

    static boolean erase() {
        boolean erased = false;
        seen = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                List<Point> group = new ArrayList<>();
                if (board[i][j] != 0) visit(i, j, board[i][j], group);
                if (group.size() < 2) continue;
                for (Point cell : group) board[cell.x][cell.y] = 0;
                erased = true;
            }
        }
        return erased;
    }

    static void adjust() {
        int sum = 0, count = 0;
        for (int[] disk : board) for (int value : disk) if (value > 0) { sum += value; count++; }
        if (count == 0) return;
        double average = (double) sum / count;
        for (int[] disk : board) for (int j = 0; j < m; j++) if (disk[j] > 0) disk[j] += Math.signum(average - disk[j]);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int t = in.nextInt();
        board = new int[n][m];
        for (int[] disk : board) for (int j = 0; j < m; j++) disk[j] = in.nextInt();
        while (t-- > 0) {
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int i = x - 1; i < n; i += x) {
                int[] old = board[i].clone();
                for (int j = 0; j < m; j++) board[i][(j + (d == 0 ? k : m - k)) % m] = old[j];
            }
            if (!erase()) adjust();
        }
        System.out.println(Arrays.stream(board).flatMapToInt(Arrays::stream).sum());
    }
}
