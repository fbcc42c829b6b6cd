import java.io.*;
import java.util.*;

public class Main {
    record Cell(int row, int column) {}
    enum Way { LEFT, RIGHT }

    public static void main(String[] args) throws Exception {
        var seen = new HashSet<Cell>(List.of(new Cell(1, 2), new Cell(1, 2)));
        int step = switch (Way.valueOf("LEFT")) { case LEFT -> -1; case RIGHT -> 1; };
        System.out.println(seen + " " + step + """
            text""");
    }
}
