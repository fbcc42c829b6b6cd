import java.io.*;
import java.util.*;
import org.junit.Test; // error

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(7);
    }
}
