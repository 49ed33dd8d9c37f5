package org.pencilmark.rules;

import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.rules.pack.LoopGuardWeaver;
import org.pencilmark.search.Deadline;

/**
 * Stops a user's rule that would never return. Java cannot stop a thread from outside, so {@link LoopGuardWeaver} makes the
 * rule's own code call {@link #burn} in every method and on every pass through a loop.
 */
public final class LoopGuard {
    /** Between two firings. A second or two of the lightest loop, and far more than any sound rule needs. */
    private static final long MOST_PASSES = 100_000_000;

    private static final int PASSES_PER_CHECK = 1024;
    private static final ThreadLocal<@Nullable LoopGuard> LIT = new ThreadLocal<>();

    private final Deadline deadline;
    private long passes;

    public LoopGuard(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Called by compiled rules. Does nothing outside {@link #guard}. */
    public static void burn() {
        LoopGuard fuse = LIT.get();
        if (fuse != null && ++fuse.passes % PASSES_PER_CHECK == 0) {
            fuse.deadline.check();
            if (fuse.passes > MOST_PASSES) {
                throw new PencilmarkException("it went round more than " + MOST_PASSES
                        + " times without an end; end its loop, or narrow its first conditions");
            }
        }
    }

    public void guard(Runnable work) {
        renew();
        LIT.set(this);
        try {
            work.run();
        } finally {
            LIT.remove();
        }
    }

    public void renew() {
        passes = 0;
    }
}
