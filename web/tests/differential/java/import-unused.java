import java.io.*;
import java.util.*;
import java.awt.Point;
import java.sql.Array;
import javax.swing.text.Position;
import org.w3c.dom.Node;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new Point(1, 2));
    }
}
