import java.io.*;
import java.util.*;

public class Main {
    static String line(BufferedReader in) {
        return in.readLine(); // error
    }

    public static void main(String[] args) throws Exception {
        System.out.println(7);
    }
}
