package org.pencilmark.prolog.engine;

import alice.tuprolog.OpenClause;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Variable;

/** A clause as it was written, beside the form that the engine runs. */
public final class Clause extends OpenClause {
    private final Term source;

    /** The terms must be the clause's own: nothing may ever bind their variables. */
    Clause(Struct head, Term body, Term compiledBody) {
        super(head, compiledBody);
        source = new Compound(":-", head, body);
    }

    /** {@code Head :- Body} with fresh variables. */
    public Compound instance() {
        return (Compound) new Copier().copy(source);
    }

    /** False if some argument's name, arity or value shows at a glance that the head does not unify. */
    boolean mayMatch(Struct goal) {
        Struct head = getHead();
        for (int i = 0; i < head.getArity(); i++) {
            Term own = head.getArg(i);
            Term other = goal.getArg(i).getTerm();
            if (!(own instanceof Variable || other instanceof Variable || Bindings.haveSameTop(own, other))) {
                return false;
            }
        }
        return true;
    }
}
