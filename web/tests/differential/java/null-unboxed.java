import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Queue<Integer> queue = new LinkedList<>();
        int tooth = queue.poll(); // error
    }
}
