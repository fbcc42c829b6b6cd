import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    static List<LinkedList<Boolean>> gears = new ArrayList<>();
    static boolean[] seen;

    static void drive(int g, boolean clockwise) { //: turn
        seen[g] = true;
        LinkedList<Boolean> own = gears.get(g);
        if (g > 0 && !seen[g - 1] && own.get(6) != gears.get(g - 1).get(2)) drive(g - 1, !clockwise);
        if (g < 3 && !seen[g + 1] && own.get(2) != gears.get(g + 1).get(6)) drive(g + 1, !clockwise);
        if (clockwise) own.addFirst(own.removeLast());
        else own.addLast(own.removeFirst());
    }

    public static void main(String[] args) {
        for (int g = 0; g < 4; g++) { //: read
            gears.add(new LinkedList<>());
            for (char pole : in.next().toCharArray()) gears.get(g).add(pole == '1');
        }
        for (int k = in.nextInt(); k > 0; k--) { //: turn
            seen = new boolean[4];
            drive(in.nextInt() - 1, in.nextInt() == 1);
        }
        int score = 0; //: answer
        for (int g = 0; g < 4; g++)
            score += gears.get(g).get(0) ? 1 << g : 0;
        System.out.println(score);
    }
}
