import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<Integer> disk = new ArrayList<>(List.of(1, 2, 3));
        for (Integer number : disk) { // error
            disk.remove(number);
        }
    }
}
