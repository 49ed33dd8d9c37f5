package org.pencilmark.prolog.engine;

import alice.tuprolog.ChoicePointContext;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** What {@link Rewriter} rewrites to, and the inside of call/N, catch/3 and nondeterministic built-ins. */
final class ControlPrimitives extends PredicateGroup {
    private static final int MOST_CALL_ARGUMENTS = 11;

    ControlPrimitives(Machine machine) {
        super(machine);
    }

    void install() {
        define("true", 0, goal -> true);
        define("fail", 0, goal -> false);
        define("false", 0, goal -> false);
        define("!", 0, goal -> {
            machine.query().cut();
            return true;
        });
        define(
                "$choice",
                1,
                goal -> unify(goal.arg(0), new Handle(machine.query().choicePoint())));
        define("$cut", 1, goal -> {
            boolean none = goal.arg(0) instanceof Handle handle && handle.isEmpty();
            machine.query().cutTo(none ? null : Handle.content(goal.arg(0), ChoicePointContext.class));
            return true;
        });
        database.defineLater(
                "$twice", () -> List.of(new Compound("$twice", Atom.TRUE), new Compound("$twice", Atom.FAIL)));
        define("$branch", 3, goal -> take(goal, Atom.is(goal.arg(0), "true")));
        define("$if", 3, goal -> take(goal, machine.evaluate((Goal) goal.arg(0))));
        function("$flag", 1, goal -> new Handle(new AtomicBoolean()));
        action("$raise", 1, goal -> flag(goal).set(true));
        define("$unraised", 1, goal -> !flag(goal).get());
        for (int arity = 1; arity <= MOST_CALL_ARGUMENTS; arity++) {
            define("call", arity, this::call);
        }
        define("throw", 1, goal -> {
            throw goal.arg(0) instanceof Variable ? Errors.instantiation() : new PrologException(goal.arg(0));
        });
        action("$leave", 0, goal -> machine.query().cutIfDeterministic());
        define("$caught", 1, goal -> {
            Term ball = machine.query().takeBall();
            return ball != null && unify(goal.arg(0), ball);
        });
        define("$next", 3, goal -> {
            Iterator<?> rest = Handle.content(goal.arg(0), Iterator.class);
            return rest.hasNext()
                    && unify(goal.arg(1), (Term) rest.next())
                    && unify(goal.arg(2), rest.hasNext() ? Atom.TRUE : Atom.FAIL);
        });
    }

    /** Whether the condition of a soft cut has succeeded; backtracking does not reset it. */
    private static AtomicBoolean flag(Goal goal) {
        return Handle.content(goal.arg(0), AtomicBoolean.class);
    }

    private boolean take(Goal choice, boolean first) {
        Struct branch = (Struct) choice.getArg(first ? 1 : 2);
        if (branch.getArity() > 0) {
            Goal[] goals = new Goal[branch.getArity()];
            Arrays.setAll(goals, i -> (Goal) branch.getArg(i));
            machine.query().prepend(Arrays.asList(goals));
        }
        return true;
    }

    private boolean call(Goal goal) {
        if (goal.getArity() == 1) {
            return machine.call(goal.arg(0));
        }
        Struct closure = Terms.callable(goal.arg(0));
        Term[] arguments = new Term[closure.getArity() + goal.getArity() - 1];
        Arrays.setAll(
                arguments, i -> i < closure.getArity() ? closure.getArg(i) : goal.getArg(i - closure.getArity() + 1));
        return machine.call(new Compound(closure.getName(), arguments));
    }
}
