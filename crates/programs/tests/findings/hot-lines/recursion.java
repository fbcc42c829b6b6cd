//~ problem gears; hasty; try; verdict time-limit; no finding endless-loop; no line
public class Main {
    static long ways(int n) {
        if (n < 2) return 1; //~ hot
        return ways(n - 1) + ways(n - 2); //~ hot
    }

    public static void main(String[] args) {
        System.out.println(ways(70));
    }
}
