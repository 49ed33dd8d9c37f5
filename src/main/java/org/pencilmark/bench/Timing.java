package org.pencilmark.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.pencilmark.Pencilmark;

/**
 * How one engine did on one workload. A task that timed out counts with the time and the guesses that it had used.
 *
 * @param guesses the median, where the tasks report any
 */
public record Timing(String workload, String engine, int tasks, int done, double seconds, OptionalLong guesses) {
    /** Runs the tasks over and over for the warm-up's length, and then times each of them once, on this thread. */
    public static Timing measure(Workload workload, String engine, Pencilmark pencilmark, Duration warmUp) {
        List<Workload.Task> tasks = workload.tasks();
        long start = System.nanoTime();
        for (int next = 0; System.nanoTime() - start < warmUp.toNanos(); next = (next + 1) % tasks.size()) {
            tasks.get(next).run(pencilmark);
        }
        start = System.nanoTime();
        List<Workload.TaskResult> outcomes =
                tasks.stream().map(task -> task.run(pencilmark)).toList();
        double seconds = (System.nanoTime() - start) / 1e9;
        long[] guesses = outcomes.stream()
                .flatMapToLong(outcome -> outcome.guesses().stream())
                .sorted()
                .toArray();
        return new Timing(
                workload.name(),
                engine,
                tasks.size(),
                (int) outcomes.stream().filter(Workload.TaskResult::done).count(),
                seconds,
                guesses.length == 0
                        ? OptionalLong.empty()
                        : OptionalLong.of((guesses[(guesses.length - 1) / 2] + guesses[guesses.length / 2]) / 2));
    }

    /** The mean time of a task; only a lower bound unless all were done. */
    double millisEach() {
        return 1000 * seconds / tasks;
    }

    /** The mean time to three digits, marked if it is a lower bound. */
    String shownMillis() {
        return (done < tasks ? ">" : "")
                + BigDecimal.valueOf(millisEach()).round(new MathContext(3)).toPlainString();
    }
}
