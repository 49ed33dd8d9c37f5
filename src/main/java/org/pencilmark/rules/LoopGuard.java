package org.pencilmark.rules;

import org.jspecify.annotations.Nullable;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * Stops a user's rule that would never return. Java cannot stop a thread from outside, so the compiler makes the rule's
 * own code call {@link #check} in every method and on every pass through a loop. If the user set a timeout, that alone
 * stops the rule. Otherwise its passes and its firings are limited.
 */
public final class LoopGuard {
    /** The calls and loop passes allowed between two firings: a second or two of the lightest loop. */
    private static final long MAX_PASSES = 100_000_000;

    /** The limit for one run. A rule that exceeds it most likely matches facts that it inserts or changes. */
    private static final long MAX_FIRINGS = 1_000_000;

    private static final int PASSES_PER_CHECK = 1024;
    private static final int FIRINGS_PER_CHECK = 256;
    private static final String HOW_TO_LIFT = "; if it only needs longer, --timeout lifts this limit";
    private static final ThreadLocal<@Nullable LoopGuard> ACTIVE = new ThreadLocal<>();

    private final Deadline deadline;
    private long passes;
    private long firings;

    public LoopGuard(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Called by compiled rules. Does nothing outside {@link #run}. */
    public static void check() {
        LoopGuard guard = ACTIVE.get();
        if (guard != null && ++guard.passes % PASSES_PER_CHECK == 0) {
            guard.deadline.check();
            if (guard.passes > MAX_PASSES && !guard.deadline.isChosen()) {
                throw new PencilmarkException("it went round more than " + MAX_PASSES
                        + " times without an end; end its loop, or narrow its first conditions" + HOW_TO_LIFT);
            }
        }
    }

    public void run(Runnable work) {
        passes = 0;
        firings = 0;
        ACTIVE.set(this);
        try {
            deadline.run(() -> {
                work.run();
                return this;
            });
        } finally {
            ACTIVE.set(null);
        }
    }

    public void countFiring() {
        passes = 0;
        if (++firings % FIRINGS_PER_CHECK == 0) {
            deadline.check();
            if (firings > MAX_FIRINGS && !deadline.isChosen()) {
                throw new PencilmarkException("it fired more than " + MAX_FIRINGS
                        + " times in one position; see that it does not insert or modify the facts that it matches"
                        + HOW_TO_LIFT);
            }
        }
    }

    /** Whether the last run used a hundredth of a limit, which is far more than an ordinary constraint does. */
    public boolean hasLooped() {
        return passes > MAX_PASSES / 100 || firings > MAX_FIRINGS / 100;
    }
}
