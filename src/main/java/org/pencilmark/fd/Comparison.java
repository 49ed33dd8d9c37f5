package org.pencilmark.fd;

import static org.pencilmark.fd.BoundArithmetic.INF;
import static org.pencilmark.fd.BoundArithmetic.SUP;

/** x = y, x != y, or x >= y + gap. Bounds reasoning, in constant time. */
public final class Comparison extends Condition {
    private enum Kind {
        EQUAL,
        UNEQUAL,
        AT_LEAST
    }

    private final Kind kind;
    private final IntVar x;
    private final IntVar y;
    private final long gap;

    private Comparison(Kind kind, IntVar x, IntVar y, long gap) {
        super(kind == Kind.AT_LEAST ? Event.BOUNDS : Event.FIXED, x, y);
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.gap = gap;
    }

    public static Comparison equal(IntVar x, IntVar y) {
        return new Comparison(Kind.EQUAL, x, y, 0);
    }

    public static Comparison unequal(IntVar x, IntVar y) {
        return new Comparison(Kind.UNEQUAL, x, y, 0);
    }

    public static Comparison atLeast(IntVar x, IntVar y, long gap) {
        return new Comparison(Kind.AT_LEAST, x, y, gap);
    }

    /** Whether they are sure to differ. Two open variables are judged by their bounds alone. */
    static boolean areApart(IntVar x, IntVar y) {
        Domain first = x.domain();
        Domain second = y.domain();
        if (first.isFixed() || second.isFixed()) {
            return !(first.isFixed() ? second.contains(first.min()) : first.contains(second.min()));
        }
        return first.max() < second.min() || second.max() < first.min();
    }

    @Override
    public Condition negation() {
        return switch (kind) {
            case EQUAL -> unequal(x, y);
            case UNEQUAL -> equal(x, y);
            case AT_LEAST -> atLeast(y, x, BoundArithmetic.add(-gap, 1));
        };
    }

    @Override
    public boolean isDifference() {
        return kind == Kind.UNEQUAL;
    }

    /** Posts no propagator where one pruning settles the matter. */
    @Override
    public void impose() {
        if (kind == Kind.EQUAL || x.isFixed() || y.isFixed() || x.isSame(y)) {
            propagate();
        } else if (kind == Kind.UNEQUAL || gap != 0 || !isEntailed()) {
            store().post(this);
        }
    }

    @Override
    boolean propagate() {
        if (x.isSame(y)) {
            Failure.unless(isEntailed());
            return true;
        }
        switch (kind) {
            case EQUAL -> store().unite(x, y);
            case UNEQUAL -> {
                if (x.isFixed()) {
                    y.remove(x.min());
                } else if (y.isFixed()) {
                    x.remove(y.min());
                } else {
                    return areApart(x, y);
                }
            }
            case AT_LEAST -> {
                // A bound that overflows leaves no value within the range.
                long least = BoundArithmetic.add(y.min(), gap);
                long most = BoundArithmetic.add(x.max(), -gap);
                if (least == SUP || most == INF) {
                    (least == SUP ? x : y).fixToResult(least == SUP ? SUP : INF);
                }
                x.within(least, SUP);
                y.within(INF, most);
                return isEntailed();
            }
        }
        return true;
    }

    @Override
    boolean isEntailed() {
        return switch (kind) {
            case EQUAL -> x.isSame(y) || (x.isFixed() && y.isFixed() && x.min() == y.min());
            case UNEQUAL -> areApart(x, y);
            case AT_LEAST -> x.isSame(y) ? gap <= 0 : x.min() != INF && x.min() >= BoundArithmetic.add(y.max(), gap);
        };
    }
}
