//~ problem gears; try; verdict runtime-error; halt output-flood
public class Main {
    public static void main(String[] args) throws Exception {
        while (true) System.out.println("flood"); //~ line
    }
}
