import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    static class Gear {
        String teeth = in.next();

        void turn(int way) { //: turn
            int cut = way == 1 ? 7 : 1;
            teeth = teeth.substring(cut) + teeth.substring(0, cut);
        }
    }

    public static void main(String[] args) {
        Gear[] train = {new Gear(), new Gear(), new Gear(), new Gear()};
        for (int k = in.nextInt(); k > 0; k--) {
            int at = in.nextInt() - 1, way = in.nextInt();
            boolean[] grips = new boolean[3];
            for (int i = 0; i < 3; i++)
                grips[i] = train[i].teeth.charAt(2) != train[i + 1].teeth.charAt(6);
            train[at].turn(way);
            for (int i = at, d = -way; i < 3 && grips[i]; i++, d = -d)
                train[i + 1].turn(d);
            for (int i = at - 1, d = -way; i >= 0 && grips[i]; i--, d = -d)
                train[i].turn(d);
        }
        int score = 0; //: answer
        for (int i = 0; i < 4; i++)
            score += (train[i].teeth.charAt(0) - '0') << i;
        System.out.println(score);
    }
}
