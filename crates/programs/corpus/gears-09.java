import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int TOP = 0, EAST = 2, WEST = 6;
    static int[][] saw = new int[4][8];

    static void shift(int no, int way) {
        int[] old = saw[no].clone();
        for (int i = 0; i < 8; i++) {
            saw[no][(i + way + 8) % 8] = old[i];
        }
    }

    static void command(int no, int way) {
        List<int[]> todo = new ArrayList<>();
        todo.add(new int[] {no, way});
        for (int i = no; i < 3 && saw[i][EAST] != saw[i + 1][WEST]; i++) {
            todo.add(new int[] {i + 1, -way});
        }
        for (int i = no; i > 0 && saw[i][WEST] != saw[i - 1][EAST]; i--) {
            todo.add(new int[] {i - 1, -way});
        }
        for (int[] job : todo) shift(job[0], job[1]);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int[] teeth : saw) {
            String word = input.next();
            for (int i = 0; i < 8; i++) teeth[i] = word.charAt(i);
        }
        for (int left = input.nextInt(); left > 0; left--) {
            command(input.nextInt() - 1, input.nextInt());
        }
        int total = 0;
        for (int no = 0, worth = 1; no < 4; no++, worth *= 2) {
            if (saw[no][TOP] == 1) total += worth;
        }
        System.out.println(total);
    }
}
