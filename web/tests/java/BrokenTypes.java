import java.util.*;

class BrokenTypes {
    public static void main(String[] args) {
        int count = "three";
        List<int> list = new ArrayList<>();
        missing(count, list.sizes());
        Math.max("a", 1);
    }
}
