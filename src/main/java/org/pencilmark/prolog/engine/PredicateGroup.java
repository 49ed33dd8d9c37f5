package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pencilmark.fd.Store;

/** A group of predicates that are written in Java, and the ways to define one. */
public abstract class PredicateGroup {
    protected final Machine machine;
    protected final Database database;
    protected final Bindings bindings;
    protected final Store store;

    protected PredicateGroup(Machine machine) {
        this.machine = machine;
        database = machine.database();
        bindings = machine.bindings();
        store = bindings.store();
    }

    /** A predicate that succeeds at most once, though it may hand the machine further goals to prove. */
    protected final void define(String name, int arity, Predicate<Goal> body) {
        database.builtin(name, arity, body);
    }

    /** A predicate that always succeeds. */
    protected final void action(String name, int arity, Consumer<Goal> effect) {
        define(name, arity, goal -> {
            effect.accept(goal);
            return true;
        });
    }

    /** A predicate that unifies its last argument with a result. */
    protected final void function(String name, int arity, Function<Goal, Term> result) {
        define(name, arity, goal -> unify(goal.arg(arity - 1), result.apply(goal)));
    }

    /** A predicate that posts constraints. They take effect before the next goal, when the store propagates. */
    protected final void constraint(String name, int arity, Consumer<Goal> post) {
        define(name, arity, goal -> {
            store.describeAs(goal);
            post.accept(goal);
            return true;
        });
    }

    protected final boolean unify(Term a, Term b) {
        return bindings.unify(a, b);
    }
}
