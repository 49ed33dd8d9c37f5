package org.pencilmark.prolog.engine;

import alice.tuprolog.ChoicePointContext;
import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;

/** One call of a predicate, and the state of the clause that is being tried for it. */
@SuppressWarnings("serial")
public final class Goal extends OpenStruct {
    static final Term[] NO_SLOTS = {};

    final transient Procedure procedure;

    /** The module that the call was made from, where the goals among its arguments belong. */
    transient PrologModule context;

    /** The values of the clause's variables. */
    Term[] slots = NO_SLOTS;

    /** The choice point that a cut in the clause goes back to. */
    transient @Nullable ChoicePointContext barrier;

    /** If the call has a choice point: the trail's height and the variables' clock when that was made. */
    int mark;

    long time;

    /** Whether the condition of a soft cut has succeeded. Backtracking does not reset it. */
    boolean proven;

    /** A blank, from which the calls are cloned. */
    Goal(Procedure procedure) {
        super(procedure.name(), Collections.nCopies(procedure.arity(), Atom.NIL).toArray(new Term[0]));
        this.procedure = procedure;
        context = procedure.module();
    }

    /** The argument at an index from 0, with its bindings followed. */
    public Term arg(int index) {
        return getTerm(index);
    }

    public PrologModule context() {
        return context;
    }

    /** The goal as data. */
    public Term toTerm() {
        return Compound.orAtom(getName(), Terms.arguments(this));
    }

    /** For a choice inside the clause: the same variables, and the same cut. */
    Goal branch() {
        Goal branch = (Goal) with(arguments());
        branch.proven = false;
        return branch;
    }
}
