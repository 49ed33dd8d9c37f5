package org.pencilmark.fd;

/**
 * A linear equation or disequation that becomes a {@link Plus} or a {@link NotPlus} when two or three terms of weight
 * 1 or -1 are left. It does so exactly when SWI-Prolog's does, since the new propagator adds to the degrees.
 */
public final class ScalarProduct extends Linear {
    private static final int MOST_TERMS = 3;

    /** No weight is 0. */
    public ScalarProduct(long[] weights, IntVar[] vars, boolean equal, long constant) {
        super(weights, vars, equal ? Relation.EQUAL : Relation.UNEQUAL, constant);
    }

    @Override
    boolean propagate() {
        return simplify() || super.propagate();
    }

    private boolean simplify() {
        // The added terms fill this from the front, and the subtracted ones from the back.
        IntVar[] open = new IntVar[MOST_TERMS];
        int added = 0;
        int subtracted = 0;
        long rest = constant;
        for (int i = 0; i < vars.length; i++) {
            if (vars[i].isFixed()) {
                rest = BoundArithmetic.add(rest, BoundArithmetic.times(-weights[i], vars[i].min()));
            } else if (Math.abs(weights[i]) != 1 || added + subtracted == MOST_TERMS) {
                return false;
            } else {
                open[weights[i] > 0 ? added++ : MOST_TERMS - ++subtracted] = vars[i];
            }
        }
        if (!BoundArithmetic.isFinite(rest)) {
            return false;
        } else if (added == 1 && subtracted == 1) {
            return becomes(open[2], store().constant(rest), open[0]);
        } else if (added == 2 && subtracted == 1) {
            return rest == 0 && becomes(open[0], open[1], open[2]);
        } else if (relation == Relation.EQUAL && added + subtracted == 2) {
            return added == 2
                    ? becomes(open[0], open[1], store().constant(rest))
                    : becomes(open[2], open[1], store().constant(-rest));
        }
        return false;
    }

    private boolean becomes(IntVar x, IntVar y, IntVar sum) {
        return replaceBy(relation == Relation.EQUAL ? new Plus(x, y, sum) : new NotPlus(x, y, sum));
    }
}
