package org.pencilmark.rules;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * Stops a user's rule that would never return. Java cannot stop a thread from outside, so the compiler makes the rule's
 * own code call {@link #check} in every method and on every pass through a loop.
 */
public final class LoopGuard {
    /** The calls and loop passes allowed between two firings: a second or two of the lightest loop. */
    private static final long MAX_PASSES = 100_000_000;

    private static final int PASSES_PER_CHECK = 1024;
    private static final ThreadLocal<@Nullable LoopGuard> ACTIVE = new ThreadLocal<>();

    private final Deadline deadline;
    private long passes;

    public LoopGuard(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Called by compiled rules. Does nothing outside {@link #run}. */
    public static void check() {
        LoopGuard guard = ACTIVE.get();
        if (guard != null && ++guard.passes % PASSES_PER_CHECK == 0) {
            guard.deadline.check();
            if (guard.passes > MAX_PASSES) {
                throw new PencilmarkException("it went round more than " + MAX_PASSES
                        + " times without an end; end its loop, or narrow its first conditions");
            }
        }
    }

    public void run(Supplier<?> work) {
        resetCount();
        ACTIVE.set(this);
        try {
            deadline.run(work);
        } finally {
            ACTIVE.remove();
        }
    }

    public void resetCount() {
        passes = 0;
    }
}
