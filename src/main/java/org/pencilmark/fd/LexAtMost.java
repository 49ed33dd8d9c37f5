package org.pencilmark.fd;

/**
 * One list is lexicographically at most another. It compares the first pair that is not yet fixed to one value, as
 * SWI-Prolog does. Lists of different lengths must differ before the shorter one ends.
 */
public final class LexAtMost extends Propagator {
    private final IntVar[] left;
    private final IntVar[] right;

    /** The pairs before this position have been compared. */
    private int compared;

    public LexAtMost(IntVar[] left, IntVar[] right) {
        super(Event.FIXED, false, join(left, right));
        this.left = left;
        this.right = right;
    }

    @Override
    boolean propagate() {
        for (int i = Math.max(0, compared - 1); i < Math.min(left.length, right.length); i++) {
            if (i == compared) {
                int before = compared++;
                store().trail().push(() -> compared = before);
                Comparison.atLeast(right[i], left[i], 0).impose();
            }
            if (!left[i].isFixed() || !right[i].isFixed()) {
                return false;
            } else if (left[i].min() != right[i].min()) {
                return true;
            }
        }
        Failure.unless(left.length == right.length);
        return true;
    }
}
