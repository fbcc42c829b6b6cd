import java.io.*;
import java.util.*;

public class Main {
	static int N, M;
	static ArrayList<Deque<Integer>> circles = new ArrayList<>();

	static int[][] toArray() {
		int[][] grid = new int[N][M];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) grid[i][j] = circles.get(i).pollFirst();
		}
		return grid;
	}

	static void putBack(int[][] grid) {
		for (int i = 0; i < N; i++) {
			for (int v : grid[i]) circles.get(i).offerLast(v);
		}
	}

	// 지울 수는 먼저 음수로 표시해 둔다
	static boolean remove(int[][] grid) {
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				int v = Math.abs(grid[i][j]);
				int side = (j + 1) % M;
				if (v == Math.abs(grid[i][side])) grid[i][j] = grid[i][side] = -v;
				if (i + 1 < N && v == Math.abs(grid[i + 1][j])) grid[i][j] = grid[i + 1][j] = -v;
			}
		}
		boolean removed = false;
		for (int[] row : grid) {
			for (int j = 0; j < M; j++) {
				if (row[j] < 0) {
					row[j] = 0;
					removed = true;
				}
			}
		}
		return removed;
	}

	static void towardMean(int[][] grid) {
		double mean = Arrays.stream(grid).flatMapToInt(Arrays::stream).filter(v -> v != 0).average().orElse(0);
		for (int[] row : grid) {
			for (int j = 0; j < M; j++) {
				if (row[j] != 0) row[j] += (int) Math.signum(mean - row[j]);
			}
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		M = sc.nextInt();
		int T = sc.nextInt();
		for (int i = 0; i < N; i++) {
			circles.add(new ArrayDeque<>());
			for (int j = 0; j < M; j++) circles.get(i).offerLast(sc.nextInt());
		}

		for (int t = 0; t < T; t++) {
			int x = sc.nextInt(), d = sc.nextInt();
			int k = sc.nextInt() % 4;
			for (int i = x; i <= N; i += x) {
				Deque<Integer> q = circles.get(i - 1);
				for (int s = 0; s < k; s++) {
					if (d == 1) q.offerLast(q.pollFirst());
					else q.offerFirst(q.pollLast());
				}
			}
			int[][] grid = toArray();
			towardMean(grid);
			remove(grid);
			putBack(grid);
		}

		int sum = 0;
		for (Deque<Integer> q : circles) for (int v : q) sum += v;
		System.out.println(sum);
	}
}
