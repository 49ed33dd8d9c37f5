package org.pencilmark.prolog.term;
/** Counts the turns of a loop along the last arguments of a term, which would never end if the term were cyclic. */
public final class CycleGuard {
    /** More cells than fit in the memory that a query may use. */
    static final int MOST = 10_000_000;

    private int taken;

    public void step() {
        if (++taken > MOST) {
            throw Errors.resource("cyclic_term");
        }
    }
}
