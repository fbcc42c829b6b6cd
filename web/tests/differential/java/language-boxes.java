import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Integer small = 127, alsoSmall = 127, large = 1000, alsoLarge = 1000;
        System.out.println((small == alsoSmall) + " " + (large == alsoLarge) + " " + ("1" == "10".substring(0, 1)));
        assert false;
    }
}
