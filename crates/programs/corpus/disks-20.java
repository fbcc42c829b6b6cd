import java.io.*;
import java.util.*;

public class Main {
    static int N, M, T;
    static LinkedList<Integer>[] disk;

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        N = sc.nextInt();
        M = sc.nextInt();
        T = sc.nextInt();
        disk = new LinkedList[N + 1];
        for (int i = 1; i <= N; i++) {
            disk[i] = new LinkedList<>();
            while (disk[i].size() < M) disk[i].add(sc.nextInt());
        }

        for (int t = 0; t < T; t++) {
            spin(sc.nextInt(), sc.nextInt(), sc.nextInt());
            Set<Integer> found = search();
            if (found.isEmpty()) flatten();
            for (int code : found) disk[code / 100].set(code % 100, 0);
        }

        int answer = 0;
        for (int i = 1; i <= N; i++)
            for (int v : disk[i]) answer += v;
        System.out.println(answer);
    }

    static void spin(int x, int d, int k) {
        for (int i = x; i <= N; i += x) {
            for (int step = 0; step < k; step++) {
                if (d == 0) disk[i].addFirst(disk[i].removeLast());
                else disk[i].addLast(disk[i].removeFirst());
            }
        }
    }

    static void compare(Set<Integer> found, int i, int j, int p, int q) {
        if (disk[i].get(j) == disk[p].get(q)) {
            found.add(i * 100 + j);
            found.add(p * 100 + q);
        }
    }

    static Set<Integer> search() {
        Set<Integer> found = new HashSet<>();
        for (int i = 1; i <= N; i++) {
            for (int j = 0; j < M; j++) {
                if (disk[i].get(j) == 0) continue;
                compare(found, i, j, i, (j + 1) % M);
                if (i < N) compare(found, i, j, i + 1, j);
            }
        }
        return found;
    }

    static void flatten() {
        double sum = 0;
        int size = 0;
        for (int i = 1; i <= N; i++) {
            for (int v : disk[i]) {
                sum += v;
                if (v > 0) size++;
            }
        }
        for (int i = 1; i <= N; i++) {
            ListIterator<Integer> it = disk[i].listIterator();
            while (it.hasNext()) {
                int v = it.next();
                if (v == 0) continue;
                if (v > sum / size) it.set(v - 1);
                else if (v < sum / size) it.set(v + 1);
            }
        }
    }
}
