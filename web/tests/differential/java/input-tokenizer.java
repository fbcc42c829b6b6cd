// input: 3 -1 gear
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        while (in.nextToken() != StreamTokenizer.TT_EOF) System.out.println(in.nval + " " + in.sval);
    }
}
