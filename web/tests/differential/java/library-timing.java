import java.io.*;
import java.util.*;
import java.time.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Instant start = Instant.now();
        System.out.println(Duration.between(start, Instant.now()).toMillis() < 60000);
        System.out.println(System.nanoTime() != 0 && System.getProperty("ONLINE_JUDGE") != null);
    }
}
