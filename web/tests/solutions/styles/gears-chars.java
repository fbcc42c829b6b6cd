import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    static char[][] wheel = new char[5][];

    static void spin(int w, int d) { //: turn
        char[] next = new char[8];
        for (int i = 0; i < 8; i++)
            next[(i + d + 8) % 8] = wheel[w][i];
        wheel[w] = next;
    }

    public static void main(String[] args) {
        for (int w = 1; w <= 4; w++) //: read
            wheel[w] = in.next().toCharArray();
        for (int k = in.nextInt(); k > 0; k--) { //: turn
            int at = in.nextInt();
            int[] way = new int[5];
            way[at] = in.nextInt();
            for (int w = at + 1; w <= 4; w++)
                if (wheel[w - 1][2] != wheel[w][6]) way[w] = -way[w - 1];
            for (int w = at - 1; w >= 1; w--)
                if (wheel[w][2] != wheel[w + 1][6]) way[w] = -way[w + 1];
            for (int w = 1; w <= 4; w++) spin(w, way[w]);
        }
        int score = 0; //: answer
        for (int w = 1; w <= 4; w++)
            if (wheel[w][0] == '1') score += 1 << (w - 1);
        System.out.println(score);
    }
}
