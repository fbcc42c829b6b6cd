// input: 7
// prints: 7
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        File file = new File("in.txt");
        Scanner in = new Scanner(file); // blocker: local-file
        System.out.println(in.nextInt());
    }
}
