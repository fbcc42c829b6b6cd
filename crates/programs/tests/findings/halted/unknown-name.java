//~ problem gears; try; verdict compile-error
public class Main {
    public static void main(String[] args) throws Exception {
        int x = y; //~ line
    }
}
