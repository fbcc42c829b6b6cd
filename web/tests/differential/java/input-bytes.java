// input: 12 가
import java.io.*;
import java.util.*;
import java.nio.charset.StandardCharsets;

public class Main {
    public static void main(String[] args) throws Exception {
        DataInputStream in = new DataInputStream(new FileInputStream("/dev/stdin"));
        System.out.println(in.readByte() + new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
}
