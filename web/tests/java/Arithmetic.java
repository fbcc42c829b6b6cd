public class Arithmetic {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 200, 70000, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, 63, 64, -5, 1L << 40, (1L << 60) + (1L << 36) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] REALS = {0, -0.0, 1, -2.5, 0.1, 3e9, -3e19, 1e300, 4.9e-324, Double.NaN, Double.POSITIVE_INFINITY};

    static void show(Object... values) {
        System.out.println(java.util.Arrays.toString(values));
    }

    public static void main(String[] args) {
        for (int a : INTS) {
            show(-a, ~a, (byte) a, (int) (char) a, (short) a, (long) a, (float) a, (double) a);
            for (int b : INTS) {
                show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a <= b, a > b, a >= b, a == b, a != b);
                show(a < 0, a <= 0, a > 0, a >= 0, a == 0, b == 0 ? "" : a / b + " " + a % b + " " + Math.floorMod(a, b));
            }
        }
        for (long a : LONGS) {
            show(-a, ~a, (int) a, (float) a, (double) a, Long.toBinaryString(a), Long.bitCount(a));
            for (long b : LONGS) {
                show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a == b, b == 0 ? "" : a / b + " " + a % b);
            }
        }
        for (double a : REALS) {
            float f = (float) a;
            show(-a, (int) a, (long) a, f, -f, (int) f, (long) f, (double) f, Math.round(a), Math.floor(a), Math.ceil(a), Math.sqrt(a));
            for (double b : REALS) {
                float g = (float) b;
                show(a + b, a - b, a * b, a / b, a % b, a < b, a > b, a == b, f + g, f - g, f * g, f / g, f % g, f < g, f >= g);
            }
        }
        float zero = 0f, one = 1f, two = 2f;
        double none = 0.0, unit = 1.0;
        long nought = 0L;
        show(zero, one, two, 2.5f, none, unit, Math.pow(2, 10), 3 - -3, 1000, -300);
        try {
            show(1L / nought);
        } catch (ArithmeticException error) {
            show(error);
        }
    }
}
