import java.io.*;
import java.util.*;

public class Main {
    static void turn(int gear) {
        turn(1 - gear); // error
    }

    public static void main(String[] args) throws Exception {
        turn(0);
    }
}
