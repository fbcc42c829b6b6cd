import java.util.*;

public class Main {
    static final int SIDE = 50;
    static final int[] DI = {0, 1, 0, -1}, DJ = {1, 0, -1, 0};

    static int search(int[][] board) {
        boolean[][] seen = new boolean[SIDE][SIDE];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        int total = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int a = cell[0] + DI[d], b = (cell[1] + DJ[d] + SIDE) % SIDE;
                if (a < 0 || a >= SIDE || seen[a][b]) continue;
                seen[a][b] = true;
                total += board[a][b];
                queue.add(new int[] {a, b});
            }
        }
        return total;
    }

    public static void main(String[] args) {
        int[][] board = new int[SIDE][SIDE];
        for (int i = 0; i < SIDE; i++) for (int j = 0; j < SIDE; j++) board[i][j] = (i * 7 + j) % 9;
        int sum = 0;
        for (int rounds = new Scanner(System.in).nextInt(); rounds > 0; rounds--) sum += search(board) % 10;
        System.out.println(sum);
    }
}
