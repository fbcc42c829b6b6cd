//~ problem disks; stage-right turn; stage-right erase; stage-right answer
//~ verdict runtime-error; claim averages formula sum count down; claim crashes exactly nothing-remains
import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), t = in.nextInt();
    int[][] board = new int[n][m];
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
        board[i][j] = in.nextInt();
    while (t-- > 0) {
      int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
      for (int i = x - 1; i < n; i += x) {
        int[] old = board[i].clone();
        for (int j = 0; j < m; j++)
          board[i][(j + (d == 0 ? k : m - k)) % m] = old[j];
      }
      List<int[]> hits = new ArrayList<>();
      int sum = 0, count = 0;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
          int v = board[i][j];
          if (v == 0) continue;
          sum += v;
          count++;
          boolean beside = v == board[i][(j + 1) % m] || v == board[i][(j + m - 1) % m];
          if (beside || i > 0 && v == board[i - 1][j] || i + 1 < n && v == board[i + 1][j])
            hits.add(new int[] {i, j});
        }
      for (int[] hit : hits)
        board[hit[0]][hit[1]] = 0;
      if (!hits.isEmpty()) continue;
      double mean = sum / count; //~ reason divides-integers; reason divides-by-zero
      for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
          if (board[i][j] == 0) continue;
          if (board[i][j] > mean)
            board[i][j]--;
          else if (board[i][j] < mean)
            board[i][j]++;
        }
    }
    int total = 0;
    for (int[] row : board)
      for (int v : row)
        total += v;
    System.out.println(total);
  }
}
