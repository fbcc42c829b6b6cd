// input: 7
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try {
            System.setIn(new FileInputStream("in.txt"));
        } catch (FileNotFoundException error) {
            System.out.println(error.getMessage() + " " + new File("in.txt").exists());
        }
        System.out.println(new Scanner(System.in).nextInt());
    }
}
