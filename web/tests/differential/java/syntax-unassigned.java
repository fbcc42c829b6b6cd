import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        int sum;
        System.out.println(sum); // error
    }
}
