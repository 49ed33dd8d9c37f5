package org.pencilmark.prolog.engine;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Int;

/** A goal in the body of a clause, compiled. It is a term only because the engine selects terms. */
@SuppressWarnings("serial")
abstract class Instruction extends OpenStruct {
    /** {@code !}. */
    static final Instruction CUT = new Instruction() {
        @Override
        boolean run(Query query, Goal running) {
            query.cutTo(running.barrier);
            return true;
        }
    };

    /** Ends the condition of {@code ->}. */
    static final Instruction COMMIT = new Instruction() {
        @Override
        boolean run(Query query, Goal running) {
            query.commit();
            return true;
        }
    };

    /** Ends the condition of {@code *->}. */
    static final Instruction SOFT_COMMIT = of((query, running) -> {
        running.proven = true;
        query.commitIfDeterministic();
        return true;
    });

    /** Starts the else branch of {@code *->}. */
    static final Instruction UNLESS_PROVEN = of((query, running) -> !running.proven);

    static final Instruction FAIL = of((query, running) -> false);

    private Instruction() {
        super("goal");
    }

    static Instruction of(BiPredicate<Query, Goal> work) {
        return new Instruction() {
            @Override
            boolean run(Query query, Goal running) {
                return work.test(query, running);
            }
        };
    }

    /**
     * Proves the goal, or starts to. False backtracks.
     *
     * @param running the call of the clause that this is part of, with the values of its variables
     */
    abstract boolean run(Query query, Goal running);

    /** A call of a predicate. */
    static final class Invoke extends Instruction {
        final Template[] arguments;
        private final Procedure procedure;

        /** The module that the call is made from; null for that of the clause's own caller. */
        private final @Nullable PrologModule context;

        Invoke(Procedure procedure, Template[] arguments, @Nullable PrologModule context) {
            this.procedure = procedure;
            this.arguments = arguments;
            this.context = context;
        }

        @Override
        boolean run(Query query, Goal running) {
            Term[] values = Template.buildAll(arguments, running.slots);
            return query.call(procedure.effective().goal(values, context == null ? running.context : context));
        }
    }

    /** {@code =}, which builds only one side. */
    static final class Unify extends Instruction {
        private final Template built;
        private final Template matched;

        Unify(Template built, Template matched) {
            this.built = built;
            this.matched = matched;
        }

        @Override
        boolean run(Query query, Goal running) {
            return matched.unify(built.build(running.slots), running.slots, query.bindings());
        }
    }

    /** {@code is}. */
    static final class Evaluate extends Instruction {
        private final SmallArithmetic expression;
        private final Invoke general;

        Evaluate(SmallArithmetic expression, Invoke general) {
            this.expression = expression;
            this.general = general;
        }

        @Override
        boolean run(Query query, Goal running) {
            long value = expression.value(running.slots);
            return value == SmallArithmetic.UNKNOWN
                    ? general.run(query, running)
                    : general.arguments[0].unify(new Int(value), running.slots, query.bindings());
        }
    }

    /** An arithmetic comparison. */
    static final class Compare extends Instruction {
        private final SmallArithmetic left;
        private final SmallArithmetic right;
        private final Invoke general;
        private final boolean ifLess;
        private final boolean ifEqual;
        private final boolean ifGreater;

        Compare(SmallArithmetic left, String relation, SmallArithmetic right, Invoke general) {
            this.left = left;
            this.right = right;
            this.general = general;
            boolean unequal = relation.equals("=\\=");
            ifLess = unequal || relation.contains("<");
            ifEqual = !unequal && relation.contains("=");
            ifGreater = unequal || relation.contains(">");
        }

        @Override
        boolean run(Query query, Goal running) {
            long a = left.value(running.slots);
            long b = right.value(running.slots);
            if (a == SmallArithmetic.UNKNOWN || b == SmallArithmetic.UNKNOWN) {
                return general.run(query, running);
            }
            return a < b ? ifLess : a == b ? ifEqual : ifGreater;
        }
    }

    /** An if-then-else whose condition neither binds nor leaves a choice, so that it needs no choice point. */
    static final class IfTests extends Instruction {
        private final Instruction[] tests;
        private final Alternative then;
        private final Alternative otherwise;

        IfTests(List<Instruction> tests, Alternative then, Alternative otherwise) {
            this.tests = tests.toArray(new Instruction[0]);
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        boolean run(Query query, Goal running) {
            for (Instruction test : tests) {
                if (!test.run(query, running)) {
                    return query.continueWith(otherwise);
                }
            }
            return query.continueWith(then);
        }
    }

    /** A disjunction. The engine tries its branches as clauses, which share the variables and the cut of this one. */
    static final class Either extends Instruction {
        private final List<Alternative> branches;

        Either(List<Alternative> branches) {
            this.branches = branches;
        }

        @Override
        boolean run(Query query, Goal running) {
            return query.choose(running.branch(), branches);
        }
    }

    /** A condition with a cut, which must go no further than the condition. */
    static final class Opaque extends Instruction {
        private final List<Alternative> condition;

        Opaque(Alternative condition) {
            this.condition = List.of(condition);
        }

        @Override
        boolean run(Query query, Goal running) {
            return query.start(running.branch(), condition);
        }
    }
}
