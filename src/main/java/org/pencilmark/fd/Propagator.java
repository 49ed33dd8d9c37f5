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
    final Event interest;
    final boolean expensive;
    boolean queued;
    boolean live = true;

    /** Its place in the order of posting. */
    long serial;

    @Nullable
    Object origin;

    /** Expensive propagators wait until the cheap ones are done. */
    Propagator(Event interest, boolean expensive, IntVar... vars) {
        this.interest = interest;
        this.expensive = expensive;
        this.vars = vars;
    }

    /** Prunes, and says whether it is finished: the constraint is sure to hold, or was handed to another propagator. */
    abstract boolean propagate();

    /** The store's {@link Store#describeAs origin} when this was posted. */
    public @Nullable Object origin() {
        return origin;
    }

    /** Whether it forbids just that two of its variables are equal. */
    public boolean isDifference() {
        return false;
    }

    /** Stops it, because nothing depends on the variable that it defines any more. */
    void retire(Trail trail) {
        finish(trail);
    }

    final void finish(Trail trail) {
        if (live) {
            live = false;
            trail.push(() -> live = true);
        }
    }

    /** Only for a propagator that has variables. */
    final Store store() {
        return vars[0].store();
    }

    /** Hands the constraint to a simpler propagator. Returns true, since this one is then finished. */
    final boolean replaceBy(Propagator simpler) {
        store().post(simpler);
        return true;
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
