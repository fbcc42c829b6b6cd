// limit: reflection
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Main.class.getDeclaredMethods().length);
    }
}
