package org.pencilmark.search;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** When work on one puzzle must stop. Every long loop calls {@link #check}. */
public final class Deadline {
    private static final Duration FAR = Duration.ofDays(36_500);

    private final long start = System.nanoTime();
    private final long allowed;

    /** The time ran out. */
    public static final class Expired extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Expired() {
            super("the time ran out", null, false, false);
        }
    }

    /** Starts the clock. With no timeout, only an interrupt stops the work. */
    public Deadline(@Nullable Duration timeout) {
        allowed = timeout == null || timeout.compareTo(FAR) > 0 ? Long.MAX_VALUE : timeout.toNanos();
    }

    /**
     * Returns if the work may go on.
     *
     * @throws Expired after the timeout
     * @throws CancellationException if the thread is interrupted, which it stays
     */
    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the thread was interrupted");
        }
        if (allowed != Long.MAX_VALUE && System.nanoTime() - start > allowed) {
            throw new Expired();
        }
    }
}
