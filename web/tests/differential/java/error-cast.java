import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        class Cell {}
        new PriorityQueue<>(List.of(new Cell(), new Cell())); // error
    }
}
