import java.io.*;
import java.util.*;

public class Main {
    static List<LinkedList<Character>> wheels = new ArrayList<>();

    static void turn(LinkedList<Character> w, int dir) {
        if (dir > 0) w.push(w.pollLast());
        else w.offer(w.pop());
    }

    static void bfs(int start, int dir) {
        int[] dirOf = new int[4];
        dirOf[start] = dir;
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(start);
        while (!waiting.isEmpty()) {
            int me = waiting.remove();
            turn(wheels.get(me), dirOf[me]);
            for (int side = -1; side <= 1; side += 2) {
                int you = me + side;
                if (you < 0 || you > 3 || dirOf[you] != 0) continue;
                char mine = wheels.get(me).get(4 - 2 * side);
                char yours = wheels.get(you).get(4 + 2 * side);
                if (mine != yours) {
                    dirOf[you] = -dirOf[me];
                    waiting.add(you);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        while (wheels.size() < 4) {
            LinkedList<Character> w = new LinkedList<>();
            for (char ch : br.readLine().toCharArray()) w.add(ch);
            wheels.add(w);
        }
        int count = Integer.parseInt(br.readLine());
        for (int i = 0; i < count; i++) {
            StringTokenizer tk = new StringTokenizer(br.readLine());
            bfs(Integer.parseInt(tk.nextToken()) - 1, Integer.parseInt(tk.nextToken()));
        }

        for (LinkedList<Character> w : wheels) {
            System.out.println(w);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) {
            if (wheels.get(i).getLast() == '1') score += 1 << i;
        }
        System.out.println(score);
    }
}
