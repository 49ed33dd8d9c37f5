package org.pencilmark.fd;

import java.util.List;

/** A 0/1 variable is 1 exactly when a condition holds. It costs what the condition does. */
public final class Reified extends Propagator {
    private final Condition condition;
    private final Condition negation;
    private final IntVar truth;
    private final List<Propagator> parts;

    public Reified(Condition condition, IntVar truth) {
        this(condition, truth, List.of());
    }

    /** The parts define the condition's operands and nothing else, so they stop once its truth follows. */
    public Reified(Condition condition, IntVar truth, List<Propagator> parts) {
        super(Event.DOMAIN, false, join(condition.vars, truth));
        this.condition = condition;
        this.truth = truth;
        this.parts = parts;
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
        if (truth.isFixed() && condition.vars.length > 0) {
            (truth.min() == 1 ? condition : negation).impose();
            return true;
        }
        boolean holds = condition.isEntailed();
        if (holds || negation.isEntailed()) {
            truth.fix(holds ? 1 : 0);
            retire(store().trail());
            return true;
        }
        return false;
    }

    @Override
    void retire(Trail trail) {
        finish(trail);
        for (Propagator part : parts) {
            part.retire(trail);
        }
    }
}
