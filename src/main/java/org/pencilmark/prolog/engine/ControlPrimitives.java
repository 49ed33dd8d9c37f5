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
final class ControlPrimitives {
    private static final int MOST_CALL_ARGUMENTS = 11;

    private ControlPrimitives() {}

    static void install(Database database) {
        database.builtin("true", 0, (machine, goal) -> true);
        database.builtin("fail", 0, (machine, goal) -> false);
        database.builtin("false", 0, (machine, goal) -> false);
        database.builtin("!", 0, (machine, goal) -> {
            machine.query().cut();
            return true;
        });
        database.builtin(
                "$choice",
                1,
                (machine, goal) ->
                        machine.unify(goal.arg(0), new Handle(machine.query().choicePoint())));
        database.builtin("$cut", 1, (machine, goal) -> {
            boolean none = goal.arg(0) instanceof Handle handle && handle.isEmpty();
            machine.query().cutTo(none ? null : Handle.content(goal.arg(0), ChoicePointContext.class));
            return true;
        });
        database.defineLater(
                "$twice", () -> List.of(new Compound("$twice", Atom.TRUE), new Compound("$twice", Atom.FAIL)));
        database.builtin("$branch", 3, (machine, goal) -> take(machine, goal, Atom.is(goal.arg(0), "true")));
        database.builtin("$if", 3, (machine, goal) -> take(machine, goal, machine.evaluate((Goal) goal.arg(0))));
        database.builtin("$flag", 1, (machine, goal) -> machine.unify(goal.arg(0), new Handle(new AtomicBoolean())));
        database.builtin("$raise", 1, (machine, goal) -> {
            Handle.content(goal.arg(0), AtomicBoolean.class).set(true);
            return true;
        });
        database.builtin(
                "$unraised",
                1,
                (machine, goal) ->
                        !Handle.content(goal.arg(0), AtomicBoolean.class).get());
        for (int arity = 1; arity <= MOST_CALL_ARGUMENTS; arity++) {
            database.builtin("call", arity, ControlPrimitives::call);
        }
        database.builtin("throw", 1, (machine, goal) -> {
            throw goal.arg(0) instanceof Variable ? Errors.instantiation() : new PrologException(goal.arg(0));
        });
        database.builtin("$leave", 0, (machine, goal) -> {
            machine.query().cutIfDeterministic();
            return true;
        });
        database.builtin(
                "$caught",
                1,
                (machine, goal) -> machine.query()
                        .takeBall()
                        .filter(ball -> machine.unify(goal.arg(0), ball))
                        .isPresent());
        database.builtin("$next", 3, (machine, goal) -> {
            Iterator<?> rest = Handle.content(goal.arg(0), Iterator.class);
            return rest.hasNext()
                    && machine.unify(goal.arg(1), (Term) rest.next())
                    && machine.unify(goal.arg(2), rest.hasNext() ? Atom.TRUE : Atom.FAIL);
        });
    }

    private static boolean take(Machine machine, Goal choice, boolean first) {
        Struct branch = (Struct) choice.getArg(first ? 1 : 2);
        if (branch.getArity() > 0) {
            Goal[] goals = new Goal[branch.getArity()];
            Arrays.setAll(goals, i -> (Goal) branch.getArg(i));
            machine.query().prepend(Arrays.asList(goals));
        }
        return true;
    }

    private static boolean call(Machine machine, Goal goal) {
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
