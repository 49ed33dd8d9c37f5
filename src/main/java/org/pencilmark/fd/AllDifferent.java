package org.pencilmark.fd;
/** No two variables are equal, by forward checking: a fixed value leaves the other domains. Quadratic. */
public final class AllDifferent extends Propagator {
    public AllDifferent(IntVar... vars) {
        super(Event.FIXED, false, vars);
    }

    @Override
    public boolean isDifference() {
        return true;
    }

    @Override
    boolean propagate() {
        int open = 0;
        for (int i = 0; i < vars.length; i++) {
            if (!vars[i].isFixed()) {
                open++;
                continue;
            }
            long value = vars[i].min();
            for (int j = 0; j < vars.length; j++) {
                if (j != i) {
                    vars[j].remove(value);
                }
            }
        }
        return open <= 1;
    }
}
