// input: 7
// prints: 7
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream("res/input.txt")); // blocker: local-file
        System.out.println(new Scanner(System.in).nextInt());
    }
}
