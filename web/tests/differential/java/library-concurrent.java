import java.io.*;
import java.util.*;
import java.util.concurrent.*;

public class Main {
    public static void main(String[] args) throws Exception {
        List<Queue<Integer>> queues = List.of(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedDeque<>(),
            new LinkedBlockingQueue<>(), new LinkedBlockingDeque<>(), new ArrayBlockingQueue<>(4), new PriorityBlockingQueue<>());
        for (Queue<Integer> queue : queues) {
            queue.addAll(List.of(3, 1, 2));
            System.out.println(queue.poll() + " " + queue + queue.size());
        }
        Map<Integer, Integer> counts = new ConcurrentHashMap<>();
        counts.merge(1, 2, Integer::sum);
        System.out.println(counts + " " + new CopyOnWriteArrayList<>(List.of(1)) + TimeUnit.SECONDS.toMillis(1));
        System.out.println(ThreadLocalRandom.current().nextInt(1));
    }
}
