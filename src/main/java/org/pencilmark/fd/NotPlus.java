package org.pencilmark.fd;

/** x + y != z, by forward checking: it removes a value once two of the three are fixed. Constant time. */
public final class NotPlus extends Propagator {
    private final IntVar x;
    private final IntVar y;
    private final IntVar z;

    public NotPlus(IntVar x, IntVar y, IntVar z) {
        super(Event.FIXED, false, x, y, z);
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    boolean propagate() {
        if (!x.isFixed() && !y.isFixed()) {
            return false;
        }
        long amount = (x.isFixed() ? x : y).min();
        IntVar term = x.isFixed() ? y : x;
        if (term.isFixed()) {
            long sum = BoundArithmetic.add(term.min(), amount);
            z.remove(sum, sum);
        } else if (z.isFixed()) {
            long difference = BoundArithmetic.add(z.min(), -amount);
            term.remove(difference, difference);
        } else {
            return amount == 0 && replaceBy(Comparison.unequal(term, z));
        }
        return true;
    }
}
