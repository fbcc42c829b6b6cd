import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        int[][] ranges = {{-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {1, 0, 8}, {0, 1, 8}};
        for (int[] range : ranges) {
            try {
                System.arraycopy(new int[8], range[0], new int[8], range[1], range[2]);
            } catch (IndexOutOfBoundsException error) {
                System.out.println(error.getMessage());
            }
        }
        System.arraycopy(new String[1], 0, new String[1], 0, 2); // error
    }
}
