package org.pencilmark.prolog.term;

import alice.tuprolog.Term;

/** A term that was thrown. */
public final class PrologException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Term ball;

    /** The term is copied, since the bindings that it has now are about to be undone. */
    public PrologException(Term ball) {
        super(null, null, false, false);
        this.ball = new Copier().copy(ball);
    }

    public Term ball() {
        return ball;
    }

    /** Names the predicate that raised an ISO error, unless one is named already. */
    public PrologException raisedBy(String name, int arity) {
        if (ball instanceof Compound error && error.is("error", 2) && error.arg(1) instanceof Variable unknown) {
            unknown.link(new Compound(
                    "context",
                    new Compound(":", new Atom("system"), Compound.indicator(name, arity)),
                    Variable.create()));
        }
        return this;
    }
}
