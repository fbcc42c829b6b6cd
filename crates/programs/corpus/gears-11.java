import java.io.*;

public class Main {
	static class Wheel {
		StringBuilder poles;
		Wheel west, east;

		Wheel(String line) {
			poles = new StringBuilder(line.trim());
		}

		// from: 나를 돌린 톱니 (처음이면 null)
		void drive(boolean clockwise, Wheel from) {
			if (west != null && west != from && west.poles.charAt(2) != poles.charAt(6))
				west.drive(!clockwise, this);
			if (east != null && east != from && east.poles.charAt(6) != poles.charAt(2))
				east.drive(!clockwise, this);

			if (clockwise) {
				poles.insert(0, poles.charAt(7)).setLength(8);
			} else {
				poles.append(poles.charAt(0)).deleteCharAt(0);
			}
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
		Wheel[] row = new Wheel[4];
		for (int i = 0; i < 4; i++) {
			row[i] = new Wheel(reader.readLine());
			if (i > 0) {
				row[i].west = row[i - 1];
				row[i - 1].east = row[i];
			}
		}

		int times = Integer.parseInt(reader.readLine().trim());
		while (times-- > 0) {
			String[] order = reader.readLine().trim().split(" ");
			row[Integer.parseInt(order[0]) - 1].drive(order[1].equals("1"), null);
		}

		int point = 0;
		for (int i = 0; i < 4; i++)
			point |= (row[i].poles.charAt(0) - '0') << i;
		System.out.println(point);
	}
}
