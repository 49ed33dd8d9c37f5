package org.pencilmark.prolog.term;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Copies terms with fresh, unconstrained variables. Terms copied by one object share their variables. */
public final class Copier {
    private final Map<Variable, Variable> fresh = new LinkedHashMap<>();
    private int variablesMet;

    public Term copy(Term term) {
        return copy(term, false);
    }

    /** A copy to keep in a clause. Its lists without variables are marked, so that calls need not copy them again. */
    public Term copyForClause(Term term) {
        return copy(term, true);
    }

    /** The variables that were replaced so far. */
    public Set<Variable> originals() {
        return fresh.keySet();
    }

    /** Recurses on all arguments but the last, so that a long list needs no deep stack. */
    private Term copy(Term term, boolean forClause) {
        Term rest = term.getTerm();
        if (!(rest instanceof Compound)) {
            return leaf(rest);
        }
        List<Compound> spine = new ArrayList<>();
        int firstGround = 0;
        for (CycleGuard guard = new CycleGuard(); rest instanceof Compound compound; guard.step()) {
            int before = variablesMet;
            Term[] arguments = Terms.arguments(compound);
            for (int i = 0; i < arguments.length - 1; i++) {
                arguments[i] = copy(arguments[i], forClause);
            }
            spine.add((Compound) compound.with(arguments));
            firstGround = variablesMet == before ? firstGround : spine.size();
            rest = arguments[arguments.length - 1];
        }
        Term copy = leaf(rest);
        for (int i = spine.size() - 1; i >= 0; i--) {
            Compound parent = spine.get(i);
            parent.setArg(parent.getArity() - 1, copy);
            parent.share(forClause && i >= firstGround && !(rest instanceof Variable) && parent.isListCell());
            copy = parent;
        }
        return copy;
    }

    private Term leaf(Term term) {
        if (!(term instanceof Variable variable)) {
            return term;
        }
        variablesMet++;
        return fresh.computeIfAbsent(variable, original -> Variable.create());
    }
}
