import java.io.*;
import java.util.*;

public class Main {
    static int n = -1;
    static int[] gears = new int[n]; // error

    public static void main(String[] args) throws Exception {
        System.out.println(gears.length);
    }
}
