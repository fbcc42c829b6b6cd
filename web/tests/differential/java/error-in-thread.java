import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(null, () -> {
            System.out.println(1 / args.length); // error
        }, "solver", 1 << 26).start();
    }
}
