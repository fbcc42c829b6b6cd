import java.util.Arrays;
import java.util.Scanner;

class Solution {
    static int[][] blade = new int[5][8];
    static int[] arrow = new int[5];

    static int pole(int no, int clock) {
        return blade[no][(arrow[no] + clock) & 7];
    }

    static boolean pulls(int leftNo) {
        return pole(leftNo, 2) != pole(leftNo + 1, 5);
    }

    public static void main(String args[]) throws Exception {
        Scanner sc = new Scanner(System.in);
        int cases = sc.nextInt();

        for (int tc = 1; tc <= cases; tc++) {
            int turns = sc.nextInt();
            for (int no = 1; no <= 4; no++) {
                for (int j = 0; j < 8; j++) blade[no][j] = sc.nextInt();
            }

            while (turns-- > 0) {
                int pick = sc.nextInt();
                int way = sc.nextInt();
                // 같이 도는 구간 [from, to]
                int from = pick, to = pick;
                while (from > 1 && pulls(from - 1)) from--;
                while (to < 4 && pulls(to)) to++;
                for (int no = from; no <= to; no++) {
                    arrow[no] += no % 2 == pick % 2 ? -way : way;
                }
                // System.out.println(Arrays.toString(arrow));
            }

            int score = 0;
            for (int no = 1; no <= 4; no++) score += pole(no, 0) << (no - 1);
            System.out.printf("#%d %d%n", tc, score);
        }
    }
}
