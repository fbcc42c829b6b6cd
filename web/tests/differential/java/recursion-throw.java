import java.io.*;
import java.util.*;

public class Main {
    static void dig(int n) {
        if (n == 0) throw new IllegalStateException("bottom"); // error
        Set.of(n - 1).forEach(Main::dig);
    }

    public static void main(String[] args) throws Exception {
        dig(2500);
    }
}
