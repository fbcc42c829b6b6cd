import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
	static final int EMPTY = -1;
	static final int[][] DELTA = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };
	static int rows, cols;
	static int[][] plate;

	static class Pos {
		int r, c;

		Pos(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static int[] shifted(int[] src, int amount) {
		int[] dst = new int[cols];
		for (int c = 0; c < cols; c++) {
			dst[(c + amount) % cols] = src[c];
		}
		return dst;
	}

	// 같은 수끼리 이어진 덩어리 지우기
	static boolean spread(int r, int c, boolean[][] seen) {
		int color = plate[r][c];
		boolean any = false;
		ArrayDeque<Pos> queue = new ArrayDeque<>();
		queue.offer(new Pos(r, c));
		seen[r][c] = true;
		while (!queue.isEmpty()) {
			Pos now = queue.poll();
			for (int[] step : DELTA) {
				int nr = now.r + step[0];
				int nc = (now.c + step[1] + cols) % cols;
				if (nr < 1 || nr > rows || seen[nr][nc] || plate[nr][nc] != color) continue;
				seen[nr][nc] = true;
				plate[nr][nc] = EMPTY;
				any = true;
				queue.offer(new Pos(nr, nc));
			}
		}
		return any;
	}

	static int sum() {
		int s = 0;
		for (int r = 1; r <= rows; r++)
			for (int v : plate[r]) s += Math.max(v, 0);
		return s;
	}

	static void adjust() {
		int count = 0;
		for (int r = 1; r <= rows; r++)
			for (int v : plate[r]) if (v != EMPTY) count++;
		if (count == 0) return;
		double mean = 1.0 * sum() / count;
		for (int r = 1; r <= rows; r++) {
			for (int c = 0; c < cols; c++) {
				if (plate[r][c] == EMPTY) continue;
				if (plate[r][c] < mean) plate[r][c]++;
				else if (plate[r][c] > mean) plate[r][c]--;
			}
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer line = new StringTokenizer(in.readLine());
		rows = Integer.parseInt(line.nextToken());
		cols = Integer.parseInt(line.nextToken());
		int orders = Integer.parseInt(line.nextToken());
		plate = new int[rows + 1][cols];
		for (int r = 1; r <= rows; r++) {
			line = new StringTokenizer(in.readLine());
			for (int c = 0; line.hasMoreTokens(); c++) plate[r][c] = Integer.parseInt(line.nextToken());
		}
		while (orders-- > 0) {
			line = new StringTokenizer(in.readLine());
			int unit = Integer.parseInt(line.nextToken());
			int sign = line.nextToken().equals("0") ? 1 : -1;
			int amount = Integer.parseInt(line.nextToken());
			for (int r = unit; r <= rows; r += unit) plate[r] = shifted(plate[r], sign * amount);

			boolean[][] seen = new boolean[rows + 1][cols];
			boolean erased = false;
			for (int r = 1; r <= rows; r++)
				for (int c = 0; c < cols; c++)
					if (plate[r][c] != EMPTY && !seen[r][c]) erased |= spread(r, c, seen);
			if (!erased) adjust();
		}
		System.out.println(sum());
	}
}
