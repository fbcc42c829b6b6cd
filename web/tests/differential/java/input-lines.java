// input: 1 2
// input: 3
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.out.println(in.lines().flatMap(line -> Arrays.stream(line.split("\\s+"))).mapToInt(Integer::parseInt).sum());
    }
}
