import java.util.*;

class Main {
    static Scanner in = new Scanner(System.in);
    public static void main(String[] args) {
        int n = in.nextInt(), m = in.nextInt(), t = in.nextInt(); //: read
        List<List<Integer>> disks = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            disks.add(new ArrayList<>());
            for (int j = 0; j < m; j++) disks.get(i).add(in.nextInt());
        }
        for (; t > 0; t--) { //: turn
            int x = in.nextInt(), d = in.nextInt(), k = in.nextInt();
            for (int i = x - 1; i < n; i += x)
                Collections.rotate(disks.get(i), d == 0 ? k : -k);
            Set<Integer> same = new HashSet<>(); //: erase
            int sum = 0, count = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    int v = disks.get(i).get(j), next = (j + 1) % m;
                    if (v == 0) continue;
                    if (v == disks.get(i).get(next)) Collections.addAll(same, i * m + j, i * m + next);
                    if (i > 0 && v == disks.get(i - 1).get(j)) Collections.addAll(same, i * m + j, (i - 1) * m + j);
                    sum += v; //: average
                    count += 1;
                }
            for (int cell : same) disks.get(cell / m).set(cell % m, 0); //: erase
            if (same.size() > 0) continue; //: average
            for (List<Integer> disk : disks)
                for (int j = 0; j < m; j++) {
                    int v = disk.get(j);
                    if (v > 0) disk.set(j, v + Integer.signum(sum - v * count));
                }
        }
        int total = 0; //: answer
        for (List<Integer> disk : disks)
            for (int v : disk) total += v;
        System.out.println(total);
    }
}
