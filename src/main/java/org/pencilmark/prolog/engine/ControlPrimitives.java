package org.pencilmark.prolog.engine;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.List;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Variable;

/** call/N, throw/1, and the inside of catch/3 and of nondeterministic built-ins. */
final class ControlPrimitives extends PredicateGroup {
    private static final int MOST_CALL_ARGUMENTS = 11;

    ControlPrimitives(Machine machine) {
        super(machine);
    }

    void install() {
        define("true", 0, goal -> true);
        define("fail", 0, goal -> false);
        define("false", 0, goal -> false);
        for (int arity = 1; arity <= MOST_CALL_ARGUMENTS; arity++) {
            define("call", arity, this::call);
        }
        // These are compiled wherever they stand, and defined only so that a program can ask about them.
        for (String construct : List.of(",", ";", "->", "*->")) {
            define(construct, 2, goal -> machine.call(goal.toTerm()));
        }
        define("\\+", 1, goal -> machine.call(goal.toTerm()));
        define("!", 0, goal -> true);
        define("throw", 1, goal -> {
            throw goal.arg(0) instanceof Variable ? Errors.instantiation() : new PrologException(goal.arg(0));
        });
        action("$leave", 0, goal -> machine.query().commitIfDeterministic());
        define("$each", 1, goal -> Handle.content(goal.arg(0), Attempts.class).tryNext(machine.query(), goal));
        define("$caught", 1, goal -> {
            Term ball = machine.query().takeBall();
            return ball != null && unify(goal.arg(0), ball);
        });
    }

    private boolean call(Goal goal) {
        Qualified target = goal.context.strip(goal.getArg(0));
        OpenStruct closure = target.callable();
        int given = closure.getArity();
        Term[] arguments = Arrays.copyOf(closure.arguments(), given + goal.getArity() - 1);
        System.arraycopy(goal.arguments(), 1, arguments, given, arguments.length - given);
        return machine.call(target.module(), closure.getName(), arguments);
    }
}
