//~ problem gears; hasty; try; verdict time-limit
public class Main {
    public static void main(String[] args) throws Exception {
        while (args != null) {} //~ line
    }
}
