package org.pencilmark.fd;
/** No two variables are equal, by forward checking: a fixed value leaves the other domains. Linear for each value. */
public final class AllDifferent extends Propagator {
    /** The variables before this position are fixed, and their values have left the rest. */
    private int done;

    public AllDifferent(IntVar... vars) {
        super(Event.FIXED, false, vars.clone());
    }

    @Override
    public boolean isDifference() {
        return true;
    }

    @Override
    boolean propagate() {
        int before = done;
        for (int i = before; i < vars.length; i++) {
            IntVar variable = vars[i];
            if (variable.isFixed()) {
                if (done == before) {
                    store().trail().push(() -> done = before);
                }
                vars[i] = vars[done];
                vars[done++] = variable;
                for (int j = done; j < vars.length; j++) {
                    vars[j].remove(variable.min());
                }
            }
        }
        return done >= vars.length - 1;
    }
}
