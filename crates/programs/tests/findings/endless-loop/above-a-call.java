//~ problem gears; hasty; try; verdict time-limit
public class Main {
    static void turn(int[] gear) {
        int i = 0;
        while (i < 70) gear[i % 8] = gear[++i % 8];
    }

    public static void main(String[] args) {
        int[] gear = new int[8];
        for (int command = 0; command < 3; command++) {
            while (true) { //~ line
                int i = 0;
                while (i < 50) {
                    turn(gear);
                    i++;
                }
                if (gear[0] == 1) break;
            }
        }
    }
}
