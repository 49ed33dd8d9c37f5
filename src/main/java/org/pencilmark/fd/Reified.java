package org.pencilmark.fd;
/** A 0/1 variable is 1 exactly when a condition holds. It costs what the condition does. */
public final class Reified extends Propagator {
    private final Condition condition;
    private final Condition negation;
    private final IntVar truth;

    public Reified(Condition condition, IntVar truth) {
        super(Event.DOMAIN, false, join(condition.vars, truth));
        this.condition = condition;
        this.truth = truth;
        negation = condition.negation();
    }

    /** A new variable that is 1 if the condition holds, and else 0. */
    public static IntVar truth(Store store, Condition condition) {
        IntVar truth = store.variable(Domain.BOOLEAN);
        store.post(new Reified(condition, truth));
        return truth;
    }

    @Override
    boolean propagate() {
        truth.within(0, 1);
        if (truth.isFixed()) {
            return (truth.min() == 1 ? condition : negation).propagate();
        }
        boolean holds = condition.isEntailed();
        if (holds || negation.isEntailed()) {
            truth.fix(holds ? 1 : 0);
            return true;
        }
        return false;
    }
}
