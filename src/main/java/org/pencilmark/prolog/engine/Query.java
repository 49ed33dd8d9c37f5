package org.pencilmark.prolog.engine;

import alice.tuprolog.Resolution;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.Failure;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.PrologException;

/** A goal and its solutions. Closing it undoes all that it has bound. */
public final class Query extends Resolution implements AutoCloseable {
    /** The most calls that may wait for a return. */
    private static final int DEEPEST = 1_200_000;

    private final Machine machine;
    private final Bindings bindings;
    private final int start;
    private @Nullable Term ball;

    Query(Machine machine, Goal goal) {
        super(List.of(goal));
        this.machine = machine;
        bindings = machine.bindings();
        start = bindings.mark();
    }

    /**
     * Finds the next solution, and leaves the goal's variables bound to it.
     *
     * @throws PrologException if nothing catches it; the query is then over
     */
    public boolean next() {
        Query outer = machine.enter(this);
        try {
            while (true) {
                try {
                    return advance();
                } catch (PrologException thrown) {
                    raise(thrown);
                } catch (ArithmeticException overflow) {
                    raise(Errors.representation("max_integer"));
                } catch (StackOverflowError deep) {
                    raise(Errors.resource("term_depth"));
                } catch (OutOfMemoryError full) {
                    raise(machine.outOfMemory());
                }
            }
        } finally {
            machine.enter(outer);
        }
    }

    /** False if the solution just found is certainly the last. */
    public boolean hasAlternatives() {
        return choicePoint() != null;
    }

    @Override
    public void close() {
        cutTo(null);
        bindings.undoTo(start);
    }

    /** The term that is on its way to the catch/3 that is being retried, if any. */
    @Nullable
    Term takeBall() {
        Term thrown = ball;
        ball = null;
        return thrown;
    }

    /** Backtracks into the innermost catch/3, which undoes the bindings and keeps the older choice points. */
    private void raise(PrologException thrown) {
        if (!unwindTo(machine.catchClause())) {
            close();
            throw thrown;
        }
        ball = thrown.ball();
    }

    @Override
    protected List<Clause> clausesFor(Struct called) {
        Goal goal = (Goal) called;
        Procedure procedure = goal.procedure();
        if (!procedure.isDefined()) {
            throw new PrologException(new Compound(
                    "error",
                    new Compound("existence_error", new Atom("procedure"), procedure.indicator()),
                    procedure.indicator()));
        }
        if (depth() > DEEPEST) {
            throw Errors.resource("recursion_depth");
        }
        machine.tick();
        List<Clause> clauses = procedure.clausesFor(goal);
        if (clauses.size() > 1) {
            goal.mark = bindings.mark();
        }
        return clauses;
    }

    @Override
    protected boolean unifyHead(Struct goal, Struct head) {
        for (int i = 0; i < goal.getArity(); i++) {
            if (!bindings.unify(head.getArg(i), goal.getArg(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    protected boolean evaluate(Struct goal) {
        return machine.evaluate((Goal) goal);
    }

    @Override
    protected boolean beforeGoal() {
        if (bindings.isSettled()) {
            return true;
        }
        try {
            List<Term> woken = bindings.settle();
            return woken.isEmpty() || machine.callAll(woken);
        } catch (Failure failure) {
            return false;
        }
    }

    @Override
    protected void rewind(Struct goal) {
        bindings.undoTo(((Goal) goal).mark);
    }
}
