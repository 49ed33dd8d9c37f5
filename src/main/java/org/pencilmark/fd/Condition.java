package org.pencilmark.fd;
/** A propagator whose constraint can also be tested and negated, and so can be {@link Reified}. */
public abstract class Condition extends Propagator {
    Condition(Event interest, IntVar... vars) {
        super(interest, false, vars);
    }

    /** Whether the constraint is sure to hold. This must be known once all variables are fixed. */
    abstract boolean isEntailed();

    public abstract Condition negation();

    /** Makes the constraint hold from now on. */
    public void impose() {
        store().post(this);
    }
}
