//~ problem gears; try; verdict runtime-error; halt crash
public class Main {
    public static void main(String[] args) throws Exception {
        new java.util.LinkedList<>().pop(); //~ line
    }
}
