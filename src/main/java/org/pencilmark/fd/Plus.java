package org.pencilmark.fd;

/**
 * x + y = z. Bounds reasoning; once one of the three is fixed, the other two also pass on the gaps in their domains.
 * Like SWI-Prolog's, it wakes only when a bound moves, which decides the order of first-fail labeling.
 */
public final class Plus extends Propagator {
    private final IntVar x;
    private final IntVar y;
    private final IntVar z;

    public Plus(IntVar x, IntVar y, IntVar z) {
        super(Event.BOUNDS, false, x, y, z);
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    boolean propagate() {
        if (x.isFixed() || y.isFixed()) {
            return x.isFixed() ? offset(y, x.min()) : offset(x, y.min());
        } else if (x.isSame(y)) {
            return replaceBy(new NonLinear(Operation.TIMES, store().constant(2), x, z));
        } else if (z.isSame(x) || z.isSame(y)) {
            (z.isSame(x) ? y : x).fix(0);
            return true;
        } else if (z.isFixed()) {
            y.restrict(x.domain().negate().shift(z.min()));
            x.restrict(y.domain().negate().shift(z.min()));
            return false;
        }
        x.within(minus(z.min(), y.max()), minus(z.max(), y.min()));
        y.within(minus(z.min(), x.max()), minus(z.max(), x.min()));
        z.within(BoundArithmetic.add(x.min(), y.min()), BoundArithmetic.add(x.max(), y.max()));
        return false;
    }

    /** z = term + amount. */
    private boolean offset(IntVar term, long amount) {
        if (amount == 0 || term.isSame(z)) {
            Failure.unless(amount == 0);
            store().unite(term, z);
        } else if (term.isFixed()) {
            z.fixToResult(BoundArithmetic.add(term.min(), amount));
        } else if (z.isFixed()) {
            term.fixToResult(minus(z.min(), amount));
        } else if (term.domain().intervalCount() == 1 && z.domain().intervalCount() == 1) {
            z.within(BoundArithmetic.add(term.min(), amount), BoundArithmetic.add(term.max(), amount));
            term.within(minus(z.min(), amount), minus(z.max(), amount));
            return false;
        } else {
            z.restrict(term.domain().shift(amount));
            term.restrict(z.domain().shift(-amount));
            return false;
        }
        return true;
    }

    private static long minus(long a, long b) {
        return BoundArithmetic.add(a, BoundArithmetic.negate(b));
    }
}
