package org.pencilmark.fd;

import java.util.List;

/** A 0/1 variable is the conjunction, or the disjunction, of two others. Constant time. */
public final class Connective extends Propagator {
    /** A 0/1 variable, and the propagators that only define it. They stop when the other operand decides the result. */
    public record Operand(IntVar truth, List<Propagator> parts) {}

    /** The value of an operand that decides the result: 0 in a conjunction, and 1 in a disjunction. */
    private final long decisive;

    private final Operand left;
    private final Operand right;
    private final IntVar result;

    /** All three variables are within 0..1. */
    public Connective(boolean disjunction, Operand left, Operand right, IntVar result) {
        super(Event.DOMAIN, false, left.truth, right.truth, result);
        decisive = disjunction ? 1 : 0;
        this.left = left;
        this.right = right;
        this.result = result;
    }

    @Override
    boolean propagate() {
        Operand known = left.truth.isFixed() ? left : right;
        Operand other = left.truth.isFixed() ? right : left;
        if (known.truth.isFixed() && known.truth.min() == decisive) {
            result.fix(decisive);
            retire(other, store().trail());
        } else if (known.truth.isFixed()) {
            store().unite(result, other.truth);
        } else if (result.isFixed() && result.min() != decisive) {
            left.truth.fix(result.min());
            right.truth.fix(result.min());
        } else {
            return false;
        }
        return true;
    }

    @Override
    void retire(Trail trail) {
        finish(trail);
        retire(left, trail);
        retire(right, trail);
    }

    private static void retire(Operand operand, Trail trail) {
        for (Propagator part : operand.parts) {
            part.retire(trail);
        }
    }
}
