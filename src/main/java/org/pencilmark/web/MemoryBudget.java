package org.pencilmark.web;

import io.javalin.http.HttpStatus;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Shape;

/**
 * Lets only as many large puzzles be worked on at once as fit in some memory. The fuller the heap, the longer a
 * collection stops every thread, and with them {@code /health}.
 */
final class MemoryBudget {
    /** About what the rules' facts and sessions take on the largest grids. */
    private static final long KILOBYTES_PER_CANDIDATE = 4;

    private static final long MILLIS_BETWEEN_CHECKS = 20;

    /** In kilobytes. Not fair, so that a small puzzle passes a large one that waits. */
    private final Semaphore free;

    /** The largest puzzle still gets its turn, and leaves room for small ones. */
    private final int largestShare;

    MemoryBudget(long bytes) {
        int kilobytes = (int) Math.min(Integer.MAX_VALUE, bytes >> 10);
        free = new Semaphore(kilobytes);
        largestShare = kilobytes / 4 * 3;
    }

    Share newShare() {
        return new Share();
    }

    /** What one request holds of the budget, until it is closed. */
    final class Share implements AutoCloseable {
        private int held;

        /** Waits until there is room for a puzzle of this shape, or else the thread's deadline refuses the request. */
        void reserve(Shape shape) {
            close();
            int wanted = (int) Math.min(largestShare, KILOBYTES_PER_CANDIDATE * shape.cellCount() * shape.digits());
            try {
                while (!free.tryAcquire(wanted, MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS)) {
                    Deadline.checkCurrent();
                }
                held = wanted;
            } catch (Deadline.Expired e) {
                throw new Refusal(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "the server is busy with large puzzles, and has no memory for this one; try again in a moment");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("the thread was interrupted");
            }
        }

        @Override
        public void close() {
            free.release(held);
            held = 0;
        }
    }
}
