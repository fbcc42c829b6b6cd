//~ problem gears; try; verdict browser-limit
public class Main {
    public static void main(String[] args) throws Exception {
        Main.class.getMethods();
    }
}
