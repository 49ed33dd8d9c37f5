package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The goals that put a term's constraints back: its variables' domains and attributes, and the constraints that are still open. */
public final class Residuals {
    private Residuals() {}

    /** A term with the goals that constrain it. */
    public record Constrained(Term term, List<Term> goals) {}

    /** A copy with fresh variables, which are plain until the goals are called. */
    public static Constrained copy(Term term) {
        Copier copier = new Copier();
        Term copy = copier.copy(term);
        for (Variable original : copier.originals()) {
            if (original.isConstrained()) {
                return new Constrained(
                        copy, of(copier.originals()).stream().map(copier::copy).toList());
            }
        }
        return new Constrained(copy, List.of());
    }

    /** Follows the constraints to whatever other variables they concern. */
    public static List<Term> of(Collection<Variable> start) {
        List<Term> goals = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            Object next = waiting.remove();
            if (!seen.add(next)) {
                continue;
            }
            if (next instanceof Variable variable) {
                IntVar finite = variable.finite();
                if (finite != null) {
                    List<Object> open = finite.propagators().stream()
                            .map(propagator -> Objects.requireNonNull(propagator.origin()))
                            .filter(origin -> !UserPropagators.isKilled(origin))
                            .toList();
                    if (open.isEmpty() || !finite.domain().equals(Domain.ALL)) {
                        goals.add(new Compound("in", variable, Domains.write(finite.domain())));
                    }
                    open.forEach(origin -> waiting.add(
                            UserPropagators.is(origin) ? UserPropagators.attachment(variable, (Term) origin) : origin));
                }
                variable.suspensions().forEach(suspension -> waiting.add(suspension.goal()));
                variable.attributes()
                        .forEach((module, value) ->
                                waiting.add(new Compound("put_attr", variable, new Atom(module), value)));
            } else {
                Term constraint = next instanceof Goal posted ? posted.toTerm() : (Term) next;
                goals.add(constraint);
                waiting.addAll(Terms.variables(constraint));
            }
        }
        return goals;
    }
}
