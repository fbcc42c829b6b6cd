import java.awt.Point;
import java.math.*;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

public class Containers {
    enum Pole { N, S }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException error) {
            show(error);
        }
    }

    static void concurrent() {
        List<Queue<Integer>> queues = List.of(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedDeque<>(), new LinkedBlockingQueue<>(),
            new LinkedBlockingDeque<>(), new ArrayBlockingQueue<>(4), new PriorityBlockingQueue<>());
        for (Queue<Integer> queue : queues) {
            queue.addAll(List.of(3, 1, 2));
            show(queue.poll(), queue.size(), queue.iterator().next(), queue.stream().count(), queue);
        }
        show(new CopyOnWriteArrayList<>(List.of(1)).iterator().next(), TimeUnit.SECONDS.toMillis(1));
    }

    static void timesAndFiles() {
        show(Duration.between(Instant.now(), Instant.now()).toDays(), Duration.ofMillis(1500));
        try {
            show(Files.readAllLines(Paths.get("no", "such")), Files.newInputStream(Path.of("")), Files.exists(Path.of("")));
        } catch (java.io.IOException error) {
            show(error);
        }
    }

    public static void main(String[] args) {
        concurrent();
        timesAndFiles();
        Random random = new Random(14891);
        int[] numbers = random.ints(300, 0, 50).toArray();
        List<Integer> list = Arrays.stream(numbers).boxed().collect(Collectors.toList());
        Arrays.sort(numbers);
        show(numbers, Arrays.copyOfRange(numbers, 3, 9), Arrays.binarySearch(numbers, 99), Arrays.equals(numbers, numbers.clone()), Arrays.hashCode(numbers));
        Collections.rotate(list, 3);
        Collections.shuffle(list, random);
        list.sort(Comparator.comparing((Integer x) -> x % 5).thenComparing(Comparator.reverseOrder()));
        show(list.subList(0, 20), Collections.frequency(list, 7), Collections.max(list), new TreeSet<>(list).headSet(9), new HashSet<>(list), new LinkedHashSet<>(list));
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new LinkedList<>(), new ConcurrentLinkedDeque<>(), new LinkedBlockingDeque<>())) {
            deque.addAll(list.subList(0, 8));
            deque.addFirst(deque.pollLast());
            show(deque, deque.peekLast(), deque.toArray(new Integer[0]));
        }
        Stack<Point> points = new Stack<>();
        points.push(new Point(1, 2));
        PriorityQueue<int[]> queue = new PriorityQueue<>((one, other) -> other[0] - one[0]);
        list.forEach(x -> queue.add(new int[] {x}));
        show(points, points.peek().hashCode(), new HashSet<>(points).contains(new Point(1, 2)), queue.poll(), new Vector<>(List.of(1)), BitSet.valueOf(new long[] {77}));
        Map<String, Integer> counts = new HashMap<>();
        for (int x : list) counts.merge("k" + x % 7, 1, Integer::sum);
        show(counts, new TreeMap<>(counts).firstEntry(), new ConcurrentHashMap<>(counts), new Hashtable<>(counts), new EnumMap<>(Map.of(Pole.S, 1)), EnumSet.allOf(Pole.class));
        show(list.stream().distinct().sorted().skip(2).limit(4).map(String::valueOf).collect(Collectors.joining("-")), IntStream.range(0, 99).parallel().sum());
        show(list.stream().collect(Collectors.groupingBy(x -> x % 3, Collectors.counting())), Arrays.stream(new int[][] {{1}, {2}}).flatMapToInt(Arrays::stream).average(), "101".chars().mapToLong(c -> c).summaryStatistics());
        show(BigInteger.TWO.pow(200).mod(BigInteger.valueOf(1_000_000_007)), new BigDecimal(22).divide(new BigDecimal(6), 5, RoundingMode.HALF_UP), new AtomicInteger(4).incrementAndGet(), new AtomicBoolean().compareAndSet(false, true), new AtomicReference<>("a").getAndSet("b"));
        show(Math.random() < 1, ThreadLocalRandom.current().nextInt(1), ThreadLocal.withInitial(() -> 3).get(), Objects.hash(1, "a"), Optional.empty().orElse(2), new CopyOnWriteArrayList<>(List.of(1)));
        attempt(() -> list.get(300));
        attempt(() -> new LinkedList<>().removeFirst());
        attempt(() -> List.of(1).add(2));
        attempt(() -> "abc".charAt(3));
        attempt(() -> Integer.parseInt("1 "));
        attempt(() -> { for (int x : list) list.add(x); });
        attempt(() -> new StringTokenizer("").nextToken());
    }
}
