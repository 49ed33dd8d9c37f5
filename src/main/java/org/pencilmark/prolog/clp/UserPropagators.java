package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.HashSet;
import java.util.Set;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Watcher;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Variable;

/**
 * Wakes the propagators that users write as clauses of {@code clpfd:run_propagator/2}. One is a term {@code
 * propagator(Constraint, State)}, whose state is bound when it is killed. The rest is in propagators.pl.
 */
final class UserPropagators extends PredicateGroup {
    /** The states of those that have been woken and have not run yet, so that several changes make one run. */
    private final Set<Variable> waiting = new HashSet<>();

    UserPropagators(Machine machine) {
        super(machine);
    }

    void install() {
        action("init_propagator", 2, goal -> {
            Compound propagator = propagator(goal.arg(1));
            if (goal.arg(0) instanceof Variable variable) {
                store.describeAs(propagator);
                Watcher.watch(bindings.finite(variable), () -> wake(propagator));
            }
        });
        action("trigger_prop", 1, goal -> wake(propagator(goal.arg(0))));
        define("$take_turn", 1, goal -> {
            if (!(goal.arg(0) instanceof Variable state) || !waiting.remove(state)) {
                return false;
            }
            bindings.trail().push(() -> waiting.add(state));
            return true;
        });
        action("fd_put", 3, goal -> {
            IntVar variable = bindings.finite(goal.arg(0));
            Domain allowed = FdSets.read(goal.arg(1));
            store.deferring(() -> variable.restrict(allowed));
        });
        action("do_queue", 0, goal -> store.propagate());
        action("disable_queue", 0, goal -> store.pause(true));
        action("enable_queue", 0, goal -> store.pause(false));
    }

    /** Whether the origin of a propagator in the store is a user's propagator. */
    static boolean is(Object origin) {
        return origin instanceof Compound term && term.is("propagator", 2);
    }

    static boolean isKilled(Object origin) {
        return is(origin) && !(((Compound) origin).arg(1) instanceof Variable);
    }

    /** The goal that makes a user's propagator watch a variable. */
    static Term attachment(Variable variable, Term propagator) {
        return new Compound(":", new Atom("clpfd"), new Compound("init_propagator", variable, propagator));
    }

    private static Compound propagator(Term term) {
        if (!is(term)) {
            throw Errors.type("propagator", term);
        }
        return (Compound) term;
    }

    /** Returns true if it has been killed. */
    private boolean wake(Compound propagator) {
        if (!(propagator.arg(1) instanceof Variable state)) {
            return true;
        }
        if (waiting.add(state)) {
            bindings.trail().push(() -> waiting.remove(state));
            bindings.wake(new Compound("$run_propagator", propagator.arg(0), state));
        }
        return false;
    }
}
