package org.pencilmark.fd;
/** One list is lexicographically at most another of the same length. Bounds reasoning, in linear time. */
public final class LexAtMost extends Propagator {
    private final IntVar[] left;
    private final IntVar[] right;

    public LexAtMost(IntVar[] left, IntVar[] right) {
        super(Event.BOUNDS, false, join(left, right));
        this.left = left;
        this.right = right;
    }

    @Override
    boolean propagate() {
        for (int i = 0; i < left.length; i++) {
            if (left[i].isSame(right[i])) {
                continue;
            }
            int gap = isGreaterAfter(i) ? 1 : 0;
            left[i].within(BoundArithmetic.INF, BoundArithmetic.add(right[i].max(), -gap));
            right[i].within(BoundArithmetic.add(left[i].min(), gap), BoundArithmetic.SUP);
            if (!left[i].isFixed() || !left[i].domain().equals(right[i].domain())) {
                return left[i].max() < right[i].min();
            }
        }
        return true;
    }

    /** Whether the left list's remainder is sure to be the greater. */
    private boolean isGreaterAfter(int position) {
        for (int i = position + 1; i < left.length && left[i].min() >= right[i].max(); i++) {
            if (left[i].min() > right[i].max()) {
                return true;
            }
        }
        return false;
    }
}
