import java.io.*;
import java.util.*;
import java.math.*;
import java.text.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new BigDecimal(55).divide(new BigDecimal(6), 3, RoundingMode.HALF_UP) + " " + BigInteger.TWO.pow(70));
        System.out.println(new DecimalFormat("#,##0.00").format(1234.565) + " " + Math.pow(2, 3) + " " + Math.floorMod(-1, 8));
        System.out.println(55f / 6 + " " + 0.0 / 0 + " " + Math.round(-2.5) + " " + Math.sqrt(2) + " " + Math.cbrt(27) + new Random(1).nextInt(99));
        System.out.println(Integer.toBinaryString(Integer.rotateLeft(175, 25)) + BitSet.valueOf(new long[] {175}));
    }
}
