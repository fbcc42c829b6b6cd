// input: 7
// prints: 7
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        InputStream in = Main.class.getResourceAsStream("in.txt"); // blocker: local-file
        System.out.println(new Scanner(in).nextInt());
    }
}
