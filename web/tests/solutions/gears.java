import java.io.*;
import java.util.*;

public class Main {
    static final String PROBLEM = "gears";
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    static int number() throws IOException {
        return Integer.parseInt(in.readLine().trim());
    }

    static int solve() throws IOException {
        int first = PROBLEM.length() == 5 ? 4 : number();
        List<LinkedList<Character>> gears = new ArrayList<>();
        for (int i = 0; i < (PROBLEM.equals("gears-many") ? first : 4); i++) {
            gears.add(new LinkedList<>());
            for (char tooth : in.readLine().replace(" ", "").toCharArray()) gears.get(i).add(tooth);
        }
        for (int k = PROBLEM.equals("magnets") ? first : number(); k > 0; k--) {
            StringTokenizer command = new StringTokenizer(in.readLine());
            int named = Integer.parseInt(command.nextToken()) - 1;
            int[] turns = new int[gears.size()];
            turns[named] = Integer.parseInt(command.nextToken());
            for (int i = named + 1; i < turns.length && gears.get(i - 1).get(2) != gears.get(i).get(6); i++) turns[i] = -turns[i - 1];
            for (int i = named - 1; i >= 0 && gears.get(i).get(2) != gears.get(i + 1).get(6); i--) turns[i] = -turns[i + 1];
            for (int i = 0; i < turns.length; i++) {
                if (turns[i] == 1) gears.get(i).addFirst(gears.get(i).pollLast());
                if (turns[i] == -1) gears.get(i).addLast(gears.get(i).pollFirst());
            }
        }
        int score = 0;
        for (int i = 0; i < gears.size(); i++) score += (gears.get(i).peek() - '0') << (PROBLEM.equals("gears-many") ? 0 : i);
        return score;
    }

    public static void main(String[] args) throws IOException {
        if (!PROBLEM.equals("magnets")) System.out.println(solve());
        else for (int cases = number(), index = 1; index <= cases; index++) System.out.printf("#%d %d%n", index, solve());
    }
}
