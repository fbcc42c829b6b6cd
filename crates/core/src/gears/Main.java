import java.util.Scanner;

public class Main {
    static final String PROBLEM = "@PROBLEM@";
    static final Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        if (!PROBLEM.equals("magnets")) {
            String[] gears = readGears(PROBLEM.equals("gears") ? 4 : in.nextInt());
            System.out.println(solve(gears, in.nextInt()));
            return;
        }
        for (int test = 1, tests = in.nextInt(); test <= tests; test++) {
            int commands = in.nextInt();
            System.out.println("#" + test + " " + solve(readGears(4), commands));
        }
    }

    static String[] readGears(int count) {
        String[] gears = new String[count];
        for (int i = 0; i < count; i++) {
            gears[i] = "";
            while (gears[i].length() < 8) gears[i] += in.next();
        }
        return gears;
    }

    static int solve(String[] gears, int commands) {
        int n = gears.length, score = 0;
        while (commands-- > 0) {
            int[] turn = new int[n];
            int named = in.nextInt() - 1;
            turn[named] = in.nextInt();
            for (int i = named + 1; i < n && gears[i - 1].charAt(2) != gears[i].charAt(6); i++) turn[i] = -turn[i - 1];
            for (int i = named - 1; i >= 0 && gears[i].charAt(2) != gears[i + 1].charAt(6); i--) turn[i] = -turn[i + 1];
            for (int i = 0; i < n; i++) {
                int cut = (8 - turn[i]) % 8;
                gears[i] = gears[i].substring(cut) + gears[i].substring(0, cut);
            }
        }
        for (int i = 0; i < n; i++) {
            if (gears[i].charAt(0) == '1') score += PROBLEM.equals("gears-many") ? 1 : 1 << i;
        }
        return score;
    }
}
