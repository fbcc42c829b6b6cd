
final class DolligiFold {
    static final boolean[] on = new boolean[@EDITS@];
    static int fuel;

    static void start() {
        byte[] header = new byte[@HEADER@];
        try {
            java.lang.System.in.read(header);
        } catch (java.io.IOException error) {
            return;
        }
        int number = 0;
        for (int index = 0; header[index] != '\n'; index++) {
            if (header[index] != ' ') { number = number * 10 + (header[index] - '0'); continue; }
            if (fuel == 0) fuel = number; else on[number] = true;
            number = 0;
        }
    }

    static boolean tick(int cost) {
        fuel -= cost;
        if (fuel < 0) {
            java.lang.System.out.println("@SPENT@");
            java.lang.System.exit(0);
        }
        return false;
    }

    static void discard(double value) {}
}
