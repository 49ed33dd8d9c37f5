package org.pencilmark.fd;

/** The distance between two variables is not within a range. It prunes one when the other is fixed. */
public final class ForbiddenDistance extends Propagator {
    private final long from;
    private final long to;

    /** The range starts at 0 or later. */
    public ForbiddenDistance(IntVar x, IntVar y, long from, long to) {
        super(Event.FIXED, false, x, y);
        this.from = from;
        this.to = to;
    }

    @Override
    boolean propagate() {
        int known = vars[0].isFixed() ? 0 : 1;
        if (!vars[known].isFixed()) {
            return false;
        }
        long centre = vars[known].min();
        vars[1 - known].remove(BoundArithmetic.add(centre, -to), BoundArithmetic.add(centre, -from));
        vars[1 - known].remove(BoundArithmetic.add(centre, from), BoundArithmetic.add(centre, to));
        return true;
    }
}
