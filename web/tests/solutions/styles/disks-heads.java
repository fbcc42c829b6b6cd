import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    static int n = in.nextInt(), m = in.nextInt(), t = in.nextInt();
    static int[][] disk = new int[n][m];
    static int[] head = new int[n];

    static int place(int i, int j) { //: erase
        return (head[i] + j) % m;
    }

    public static void main(String[] args) {
        for (int i = 0; i < n; i++) //: read
            for (int j = 0; j < m; j++) disk[i][j] = in.nextInt();
        int total = 0;
        while (t-- > 0) { //: turn
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int i = x - 1; i < n; i += x)
                head[i] = (head[i] + (d == 1 ? k : m - k)) % m;
            boolean[][] gone = new boolean[n][m]; //: erase
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    int at = place(i, j), next = place(i, j + 1);
                    if (disk[i][at] == disk[i][next]) gone[i][at] = gone[i][next] = true;
                    if (i + 1 < n && disk[i][at] == disk[i + 1][place(i + 1, j)]) gone[i][at] = gone[i + 1][place(i + 1, j)] = true;
                }
            int erased = 0, sum = 0, count = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    if (gone[i][j] && disk[i][j] > 0) { disk[i][j] = 0; erased++; }
                    if (disk[i][j] > 0) { sum += disk[i][j]; count += 1; } //: average
                }
            for (int i = 0; i < n && erased == 0; i++)
                for (int j = 0; j < m; j++)
                    if (disk[i][j] > 0) disk[i][j] += Integer.compare(sum, disk[i][j] * count);
        }
        for (int[] row : disk) //: answer
            for (int value : row) total += value;
        System.out.println(total);
    }
}
