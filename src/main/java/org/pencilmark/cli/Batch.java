package org.pencilmark.cli;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pencilmark.app.Exit;
import org.pencilmark.app.OutcomeCounts;
import org.pencilmark.app.Report;
import org.pencilmark.puzzle.Entry;

/**
 * Answers a stream of entries on several threads, and prints the reports in input order. Only a bounded number are
 * pending at a time. A report is printed as soon as those before it are, even while the input is waiting for more.
 */
final class Batch {
    private static final int PENDING_PER_THREAD = 32;

    private final Terminal terminal;
    private final boolean json;
    private final int threads;
    private final OutcomeCounts outcomes = new OutcomeCounts();
    private boolean stopsAtFailure;

    Batch(Invocation call, int threads) {
        terminal = call.terminal();
        json = call.json();
        this.threads = threads;
    }

    /** Makes the batch stop after the first entry that is not answered. */
    Batch stoppingAtFailure() {
        stopsAtFailure = true;
        return this;
    }

    /** An entry that is invalid, or whose answer throws, gets a report that says so. */
    Exit answerPuzzles(Stream<Entry> entries, Supplier<OptionalLong> total, Function<Entry.Valid, Report> answer)
            throws InterruptedException, ExecutionException {
        return run(entries, total, entry -> Report.answering(entry, json, answer));
    }

    <T> Exit run(Stream<T> entries, Supplier<OptionalLong> total, Function<T, Report> answer)
            throws InterruptedException, ExecutionException {
        BlockingQueue<Future<Optional<Report>>> pending = new ArrayBlockingQueue<>(PENDING_PER_THREAD * threads);
        ExecutorService pool = Executors.newFixedThreadPool(threads, Batch::daemon);
        Thread reader = daemon(() -> feed(entries, answer, pool, pending));
        reader.start();
        try (Progress progress = new Progress(terminal, "puzzles", total)) {
            return print(pending, progress);
        } finally {
            reader.interrupt();
            pool.shutdownNow();
        }
    }

    /** Such as "100 puzzles: 2 invalid, 98 solved"; nothing for a single puzzle. */
    String summary() {
        return outcomes.total() > 1 ? outcomes.summary("puzzle") : "";
    }

    private Exit print(BlockingQueue<Future<Optional<Report>>> pending, Progress progress)
            throws InterruptedException, ExecutionException {
        Exit worst = Exit.ANSWERED;
        while (true) {
            Future<Optional<Report>> head = pending.peek();
            if (head == null || !head.isDone()) {
                terminal.flush();
            }
            progress.awaitInput();
            Future<Optional<Report>> started = pending.take();
            progress.beginItem();
            Optional<Report> next = started.get();
            if (next.isEmpty()) {
                return worst;
            }
            Report report = next.get();
            terminal.print(report.output());
            report.warnings().forEach(terminal::warn);
            outcomes.add(report.outcome());
            worst = worst.orWorse(report.exit());
            if (stopsAtFailure && !worst.isAnswered()) {
                return worst;
            }
            progress.advance();
        }
    }

    /** Ends the queue with an empty report, or with whatever stopped the reading. */
    private static <T> void feed(
            Stream<T> entries,
            Function<T, Report> answer,
            ExecutorService pool,
            BlockingQueue<Future<Optional<Report>>> pending) {
        FutureTask<Optional<Report>> reading = new FutureTask<>(() -> {
            try (entries) {
                entries.forEach(entry -> put(pending, pool.submit(() -> Optional.of(answer.apply(entry)))));
            }
            return Optional.empty();
        });
        reading.run();
        if (!pool.isShutdown()) {
            put(pending, reading);
        }
    }

    private static <T> void put(BlockingQueue<T> queue, T item) {
        try {
            queue.put(item);
        } catch (InterruptedException e) {
            // Only the end of the batch interrupts the reader, and the pool then refuses its next task.
            Thread.currentThread().interrupt();
        }
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pencilmark");
        thread.setDaemon(true);
        return thread;
    }
}
