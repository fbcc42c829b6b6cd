// input: 7
// prints: 7
import java.io.*;
import java.util.*;
import java.nio.file.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Path path = Path.of("res", "in.txt");
        System.out.print(Files.readString(path)); // blocker: local-file
    }
}
