import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Status;

/**
 * Compares 16 threads that share one engine with one thread that has its own, and watches the heap. It takes a file of
 * one puzzle a line, and the library on the class path.
 */
public final class SharedEngine {
    private static final int THREADS = 16;
    private static final int ROUNDS = 10;
    private static final int IN_HAND = 500;
    private static final double MOST_GROWTH = 1.1;

    private final Pencilmark shared = Pencilmark.builder().build();
    private final Pencilmark alone = Pencilmark.builder().build();
    private final PuzzleReader reader = new PuzzleReader();
    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

    private SharedEngine() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        List<String> puzzles = Files.readAllLines(Path.of(args[0]));
        SharedEngine bench = new SharedEngine();
        List<Double> heaps = new ArrayList<>();
        long same = 0;
        try {
            for (int round = 0; round < ROUNDS; round++) {
                int end = puzzles.size() * (round + 1) / ROUNDS;
                for (int first = puzzles.size() * round / ROUNDS; first < end; first += IN_HAND) {
                    same += bench.agreeing(puzzles.subList(first, Math.min(end, first + IN_HAND)));
                }
                System.gc();
                heaps.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
                System.out.printf("%,d of %,d results are the same; %.1f MB in use%n", same, end, heaps.get(round));
            }
        } finally {
            bench.pool.shutdownNow();
        }
        System.exit(same == puzzles.size() && heaps.get(ROUNDS - 1) <= MOST_GROWTH * heaps.get(0) ? 0 : 1);
    }

    /** How many are solved, and the same on both sides in every step. */
    private long agreeing(List<String> puzzles) throws InterruptedException, ExecutionException {
        List<Result> together = new ArrayList<>();
        for (Future<Result> result : pool.invokeAll(puzzles.stream()
                .<Callable<Result>>map(puzzle -> () -> shared.solve(reader.parse(puzzle)))
                .toList())) {
            together.add(result.get());
        }
        return IntStream.range(0, puzzles.size())
                .filter(i -> together.get(i).status() == Status.SOLVED
                        && together.get(i).equals(alone.solve(reader.parse(puzzles.get(i)))))
                .count();
    }
}
