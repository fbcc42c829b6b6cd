import java.io.*;

public class Main {
	static String a, b, c, d;

	static String roll(String s, int dir) {
		return dir == 1 ? s.substring(7) + s.substring(0, 7) : s.substring(1) + s.substring(0, 1);
	}

	public static void main(String[] args) throws IOException {
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		a = bf.readLine();
		b = bf.readLine();
		c = bf.readLine();
		d = bf.readLine();
		int k = Integer.parseInt(bf.readLine());

		for (int i = 0; i < k; i++) {
			String[] parts = bf.readLine().split(" ");
			int dir = Integer.parseInt(parts[1]);
			// 맞닿은 극이 다른지 미리 저장
			boolean ab = a.charAt(2) != b.charAt(6);
			boolean bc = b.charAt(2) != c.charAt(6);
			boolean cd = c.charAt(2) != d.charAt(6);

			switch (parts[0]) {
			case "1":
				a = roll(a, dir);
				if (ab) b = roll(b, -dir);
				if (ab && bc) c = roll(c, dir);
				if (ab && bc && cd) d = roll(d, -dir);
				break;
			case "2":
				b = roll(b, dir);
				if (ab) a = roll(a, -dir);
				if (bc) c = roll(c, -dir);
				if (bc && cd) d = roll(d, dir);
			case "3":
				c = roll(c, dir);
				if (cd) d = roll(d, -dir);
				if (bc) b = roll(b, -dir);
				if (bc && ab) a = roll(a, dir);
				break;
			default:
				d = roll(d, dir);
				if (cd) c = roll(c, -dir);
				if (cd && bc) b = roll(b, dir);
				if (cd && bc && ab) a = roll(a, -dir);
			}
		}

		String binary = "" + d.charAt(0) + c.charAt(0) + b.charAt(0) + a.charAt(0);
		System.out.println(Integer.parseInt(binary, 2));
	}
}
