package org.pencilmark.fd;
/** A variable lies in a set. Linear in the number of intervals. */
public final class Membership extends Condition {
    private final Domain set;

    public Membership(IntVar variable, Domain set) {
        super(Event.DOMAIN, variable);
        this.set = set;
    }

    @Override
    boolean propagate() {
        vars[0].restrict(set);
        return true;
    }

    @Override
    public void impose() {
        vars[0].restrict(set);
    }

    @Override
    boolean isEntailed() {
        return vars[0].domain().intersect(set).equals(vars[0].domain());
    }

    @Override
    public Condition negation() {
        return new Membership(vars[0], set.complement());
    }
}
