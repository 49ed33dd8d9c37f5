package org.pencilmark.prolog.term;

import alice.tuprolog.Term;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Copies terms with other, unconstrained variables. Terms copied by one object share their variables. */
public final class Copier {
    private final Map<Variable, Variable> replaced = new LinkedHashMap<>();
    private final IntFunction<Variable> replacement;

    /** With fresh variables. */
    public Copier() {
        this(count -> Variable.create());
    }

    /** With the variable that the function gives for the first, second and so on, counted from 0. */
    public Copier(IntFunction<Variable> replacement) {
        this.replacement = replacement;
    }

    /** A copy that is to outlive backtracking. */
    public static Term lasting(Term term) {
        return new Copier(count -> Variable.createLasting()).copy(term);
    }

    /** Recurses on all arguments but the last, so that a long list needs no deep stack. */
    public Term copy(Term term) {
        if (!(Variable.valueOf(term) instanceof Compound top && top.getArity() > 0)) {
            return leaf(Variable.valueOf(term));
        }
        Compound whole = allButLast(top);
        Compound parent = whole;
        for (CycleGuard guard = new CycleGuard(); ; guard.step()) {
            int last = parent.getArity() - 1;
            if (!(parent.arg(last) instanceof Compound next && next.getArity() > 0)) {
                parent.setArg(last, leaf(parent.arg(last)));
                return whole;
            }
            Compound child = allButLast(next);
            parent.setArg(last, child);
            parent = child;
        }
    }

    /** The variables that were replaced so far. */
    public Set<Variable> originals() {
        return replaced.keySet();
    }

    private Compound allButLast(Compound term) {
        Term[] arguments = term.arguments().clone();
        for (int i = 0; i < arguments.length - 1; i++) {
            arguments[i] = copy(arguments[i]);
        }
        return (Compound) term.with(arguments);
    }

    private Term leaf(Term term) {
        return term instanceof Variable variable
                ? replaced.computeIfAbsent(variable, original -> replacement.apply(replaced.size()))
                : term;
    }
}
