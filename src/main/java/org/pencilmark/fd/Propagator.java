package org.pencilmark.fd;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Removes values that a constraint rules out. It need not reach a fixed point, since its own changes wake it again; but
 * when all its variables are fixed, it must fail unless the constraint holds.
 */
public abstract class Propagator {
    /** Each implies those after it. */
    enum Event {
        FIXED,
        BOUNDS,
        DOMAIN
    }

    final IntVar[] vars;
    private final Event interest;
    final boolean expensive;
    boolean queued;
    boolean live = true;

    @Nullable
    Object origin;

    /** Expensive propagators wait until the cheap ones are done. */
    Propagator(Event interest, boolean expensive, IntVar... vars) {
        this.interest = interest;
        this.expensive = expensive;
        this.vars = vars;
    }

    /** Prunes, and says whether the constraint now holds whatever values are chosen. */
    abstract boolean propagate();

    /** The store's {@link Store#describeAs origin} when this was posted. */
    public @Nullable Object origin() {
        return origin;
    }

    /** Whether it forbids just that two of its variables are equal. */
    public boolean isDifference() {
        return false;
    }

    final boolean wakesOn(Event event) {
        return live && !queued && event.compareTo(interest) <= 0;
    }

    final int openCount() {
        int open = 0;
        for (IntVar variable : vars) {
            open += variable.isFixed() ? 0 : 1;
        }
        return open;
    }

    static IntVar[] join(IntVar[] first, IntVar... rest) {
        IntVar[] all = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, all, first.length, rest.length);
        return all;
    }
}
