// input: 7
// prints: 7
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        try (BufferedReader in = new BufferedReader(new FileReader("in.txt"))) { // blocker: local-file
            System.out.println(in.readLine());
        } catch (IOException error) {
            error.printStackTrace();
        }
    }
}
