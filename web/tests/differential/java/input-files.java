// input: 1 2
// input: 3
import java.io.*;
import java.util.*;
import java.nio.file.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Files.readAllLines(Paths.get("/dev/stdin")) + " " + Files.exists(Path.of("in.txt")));
    }
}
