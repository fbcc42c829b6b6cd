import java.io.*;
import java.util.*;

public class Main {
    static int[][] board = new int[2][];
    static int[] order = {1};

    public static void main(String[] args) throws Exception {
        board[order[0]][0] = 1; // error
    }
}
