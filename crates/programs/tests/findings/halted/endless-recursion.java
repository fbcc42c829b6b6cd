//~ problem gears; try; verdict runtime-error
public class Main {
    public static void main(String[] args) throws Exception {
        main(args); //~ line
    }
}
