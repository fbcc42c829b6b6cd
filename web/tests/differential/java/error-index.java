import java.io.*;
import java.util.*;

public class Main {
    static int at(int[] gear, int index) {
        try {
            return gear[index]; // error
        } finally {
            System.out.println("before");
        }
    }

    public static void main(String[] args) throws Exception {
        at(new int[8], -1);
    }
}
