package study.week1;

import java.sql.Array;
import java.util.*;
import java.util.function.*;

public class Language {
    static int calls;
    static long wide;
    long total;
    int count;

    static int note(String text) {
        System.out.println(text);
        return ++calls;
    }

    interface Named {
        int ORDER = note("interface");

        default String name() { return "named " + secret(); }

        private String secret() { return "privately"; }
    }

    static class Base implements Named {
        static { note("base"); }
        int value = note("base field");

        Base() { describe(); }

        void describe() { note("base describes"); }
    }

    static class Derived extends Base {
        static final int CONSTANT = 5;
        static { note("derived"); }
        int value = 40;

        @Override
        void describe() { note("derived sees " + value + " and " + super.value + ", " + name()); }
    }

    static class Unlucky {
        static int value = 1 / Integer.parseInt("0");
    }

    enum Way { LEFT, RIGHT { @Override int sign() { return 1; } }; int sign() { return -1; } }

    record Cell(int row, long column, String name, double weight) {}

    class 안쪽 { int 값() { return count + 1; } }

    static void attempt(Runnable action) {
        try {
            action.run();
            note("fine");
        } catch (NullPointerException | ClassCastException error) {
            note(error.getClass().getName());
        } catch (Throwable error) {
            note(error + " " + error.getCause());
        }
    }

    static int unwinding(int depth) {
        try {
            if (depth == 0) throw new IllegalStateException("bottom");
            return unwinding(depth - 1);
        } finally {
            calls++;
        }
    }

    static long sum(int depth) { return depth == 0 ? 0 : depth + sum(depth - 1); }

    static int endless(int depth) { return endless(depth + 1) + 1; }

    static float half(float value) { return value / 2; }

    static double third(double value) { return value / 3; }

    static void stackShapes() {
        Language self = new Language();
        long[] longs = {1, 2};
        int[] ints = {1, 2};
        int at = 0;
        ints[at++] = at++ + ints[--at]++;
        note("" + (longs[0] += 5) + longs[1]++ + (self.total += 3) + self.total++ + self.count++ + wide++ + (at = at * 2) + ints[0]);
        at += 1000;
        at = at++ + (at > 3 ? at-- : -at) + at;
        sum(1);
        byte[] bytes = {(byte) 200};
        short[] shorts = {1};
        char[] chars = {'a'};
        float[] floats = {1};
        double[] doubles = {1};
        boolean[][] flags = new boolean[2][3];
        bytes[0] >>>= 1; shorts[0] -= 40000; chars[0] += 2; floats[0] /= 3; doubles[0] /= 3; flags[1][2] ^= true;
        note(at + " " + bytes[0] + shorts[0] + chars[0] + half(floats[0]) + third(doubles[0]) + Arrays.deepToString(flags));
        note("" + self.new 안쪽().값() + new int[2][3][].length + ints.clone().getClass().getSimpleName());
    }

    static void control() throws Exception {
        outer:
        for (int i = 0; i < 6; i++) {
            switch (i) { case 0: continue; case 1: note("one"); case 2: note("two"); break; case 5: break outer; default: }
            switch (i * 1000) { case -5 -> note("never"); case 3000 -> note("sparse"); default -> { } }
            int j = 0;
            do { if (j == i) continue outer; } while (++j < 3);
            note(switch ("w" + i) { case "w3", "w4" -> "late"; default -> "early"; });
        }
        for (Way way : Way.values()) switch (way) { case LEFT -> note("left " + way.sign()); case RIGHT -> note(Way.valueOf("RIGHT") + "" + way.sign()); }
        try (AutoCloseable first = () -> note("closed")) {
            synchronized (first) { note("""
                text
                  block"""); }
        }
        Object cell = new Cell(1, 2, "c", 0.5);
        if (cell instanceof Cell found && cell != null && !(cell instanceof int[])) note(found + " " + found.hashCode() + found.equals(new Cell(1, 2, "c", 0.5)));
        BiFunction<Integer, Integer, Integer> larger = Math::max;
        Supplier<List<Long>> lists = ArrayList::new;
        IntFunction<int[]> arrays = int[]::new;
        ToLongFunction<String> length = String::length;
        note(larger.andThen(x -> x + calls).apply(1, 2) + "" + lists.get() + arrays.apply(2).length + length.applyAsLong("abc"));
    }

    static void identities(Object one, Object other) {
        note((one == other) + " " + (one != other) + " " + (one == null));
    }

    public static void main(String[] args) throws Exception {
        identities(args, args);
        identities(null, args);
        note("constant " + Derived.CONSTANT);
        new Derived();
        stackShapes();
        control();
        attempt(() -> { Object[] objects = new String[1]; objects[0] = 1; });
        attempt(() -> note("" + Unlucky.value));
        attempt(() -> { try { note("" + Unlucky.value); } catch (NoClassDefFoundError error) { note(error.getMessage()); } });
        attempt(() -> note("" + new int[-calls].length));
        attempt(() -> note("" + (new int[2])[2]));
        attempt(() -> { int first = new ArrayDeque<Integer>().poll(); });
        attempt(() -> { Object text = "x"; note("" + (Integer) text); });
        attempt(() -> unwinding(2000));
        note("calls " + calls);
        attempt(() -> endless(0));
        Thread deep = new Thread(null, () -> note("" + sum(50000)), "deep", 1 << 28);
        deep.start();
        deep.join();
        System.exit(0);
        note("never");
    }
}
