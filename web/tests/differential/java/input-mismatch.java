// input: 10101111 x
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt());
        in.nextInt(); // error
    }
}
