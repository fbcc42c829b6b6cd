import java.io.*;
import java.util.*;
import java.util.ArrayLsit; // error

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(7);
    }
}
