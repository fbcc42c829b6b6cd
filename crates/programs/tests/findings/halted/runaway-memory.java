//~ problem gears; try; verdict runtime-error
public class Main {
    public static void main(String[] args) throws Exception {
        var all = new java.util.ArrayList<int[]>();
        while (true) all.add(new int[30000000]); //~ line
    }
}
