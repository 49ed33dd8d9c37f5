package org.pencilmark.prolog.engine;

import alice.tuprolog.Resolution;
import alice.tuprolog.Term;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;

/** One call of a predicate, linked to its definition. */
@SuppressWarnings("serial")
public final class Goal extends Resolution.Call {
    private final transient Procedure procedure;

    /** Where the trail stood when the goal was called. */
    int mark;

    Goal(Procedure procedure, Term... arguments) {
        super(procedure.name(), arguments);
        this.procedure = procedure;
    }

    /** The argument at an index from 0, with its bindings followed. */
    public Term arg(int index) {
        return getArg(index).getTerm();
    }

    /** The goal as data. */
    public Term toTerm() {
        return Compound.orAtom(getName(), Terms.arguments(this));
    }

    Procedure procedure() {
        return procedure.effective();
    }

    @Override
    public boolean isPrimitive() {
        return procedure().builtin() != null;
    }
}
