import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Deque<Integer>[] gears = new ArrayDeque[4];
        for (int i = 1; i < 4; i++) gears[i - 1].addLast(i > 1 ? 1 : 0); // error
    }
}
