import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static int N, M, total, remain;
    static int[][] board;
    static int[] zero; // 각 원판에서 12시에 와 있는 칸

    static int[] readInts() throws IOException {
        return Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static int col(int disk, int pos) {
        return (zero[disk] + pos) % M;
    }

    static boolean erase() {
        int[][] copy = new int[N][];
        for (int i = 0; i < N; i++) copy[i] = board[i].clone();

        int before = remain;
        for (int i = 0; i < N; i++) {
            for (int p = 0; p < M; p++) {
                int v = copy[i][col(i, p)];
                if (v == 0) continue;
                boolean twin = v == copy[i][col(i, p + 1)] || v == copy[i][col(i, p + M - 1)];
                if (i > 0 && v == copy[i - 1][col(i - 1, p)]) twin = true;
                if (i < N - 1 && v == copy[i + 1][col(i + 1, p)]) twin = true;
                if (twin) {
                    board[i][col(i, p)] = 0;
                    total -= v;
                    remain--;
                }
            }
        }
        return remain < before;
    }

    static void average() {
        double avg = (double) total / remain;
        for (int[] disk : board) {
            for (int j = 0; j < M; j++) {
                if (disk[j] == 0 || disk[j] == avg) continue;
                int diff = disk[j] > avg ? -1 : 1;
                disk[j] += diff;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        int[] head = readInts();
        N = head[0];
        M = head[1];
        board = new int[N][];
        zero = new int[N];
        remain = N * M;
        for (int i = 0; i < N; i++) {
            board[i] = readInts();
            total += Arrays.stream(board[i]).sum();
        }
        for (int t = 0; t < head[2] && remain > 0; t++) {
            int[] cmd = readInts();
            for (int i = cmd[0] - 1; i < N; i += cmd[0]) {
                zero[i] = col(i, cmd[1] == 0 ? M - cmd[2] : cmd[2]);
            }
            if (!erase()) average();
        }
        System.out.println(total);
    }
}
