package org.pencilmark.web;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.PencilmarkException;

/** A few workers and a bounded queue. Every request ends in bounded time, with an answer or a refusal. */
final class WorkerPool {
    /** Work checks its own timeout. In case some part of it does not, it is interrupted this much later. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final ExecutorService workers;
    private final Semaphore admissions;
    private final Semaphore freeWorkers;
    private final Duration timeout;

    WorkerPool(String name, int threads, int queue, Duration timeout) {
        workers = Executors.newFixedThreadPool(threads, work -> daemon(name, work));
        admissions = new Semaphore(threads + queue);
        freeWorkers = new Semaphore(threads, true);
        this.timeout = timeout;
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, "pencilmark-" + name);
        thread.setDaemon(true);
        return thread;
    }

    String run(Callable<String> work) throws InterruptedException {
        if (!admissions.tryAcquire()) {
            throw busy("the server is busy, and its queue is full; try again in a moment");
        }
        try {
            if (!freeWorkers.tryAcquire(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
                throw busy("the server is busy, and found no time for this in " + Refusal.seconds(timeout)
                        + "; try again in a moment");
            }
            try {
                return answer(work);
            } finally {
                freeWorkers.release();
            }
        } finally {
            admissions.release();
        }
    }

    /** Takes no more work. */
    void close() {
        workers.shutdown();
    }

    /** Gives running work some time to end, and then interrupts it. */
    void drain(Duration wait) throws InterruptedException {
        if (!workers.awaitTermination(wait.toNanos(), TimeUnit.NANOSECONDS)) {
            workers.shutdownNow();
        }
    }

    private String answer(Callable<String> work) throws InterruptedException {
        FutureTask<String> answer = new FutureTask<>(work);
        try {
            workers.execute(answer);
            return answer.get(timeout.plus(GRACE).toNanos(), TimeUnit.NANOSECONDS);
        } catch (RejectedExecutionException e) {
            throw shuttingDown();
        } catch (TimeoutException e) {
            throw timedOut();
        } catch (ExecutionException e) {
            throw failure(Objects.requireNonNull(e.getCause()));
        } finally {
            answer.cancel(true);
        }
    }

    private RuntimeException failure(Throwable cause) {
        // The library words these two for its own callers, but here they are the server's limits and not a client's
        // mistake.
        if (cause instanceof PencilmarkException
                && (cause.getCause() instanceof Deadline.Expired || cause.getCause() instanceof OutOfMemoryError)) {
            return failure(cause.getCause());
        }
        if (cause instanceof CancellationException || cause instanceof InterruptedException) {
            return shuttingDown();
        }
        if (cause instanceof Deadline.Expired) {
            return timedOut();
        }
        if (cause instanceof OutOfMemoryError full) {
            return busy("the server has too little memory for this puzzle: " + Heap.cause(full));
        }
        return cause instanceof RuntimeException own ? own : new IllegalStateException(cause);
    }

    private Refusal timedOut() {
        return busy("this takes longer than the server's limit of " + Refusal.seconds(timeout));
    }

    private static Refusal shuttingDown() {
        return busy("the server is shutting down");
    }

    private static Refusal busy(String why) {
        return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, why);
    }
}
