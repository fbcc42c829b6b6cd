import java.io.*;
import java.util.*;
import java.awt.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<Integer> gears = new ArrayList<>(); // error
    }
}
