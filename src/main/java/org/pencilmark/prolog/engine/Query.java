package org.pencilmark.prolog.engine;

import alice.tuprolog.ChoicePointContext;
import alice.tuprolog.Resolution;
import alice.tuprolog.Term;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.Failure;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Variable;

/** A goal and its solutions. Closing it undoes all that it has bound. */
public final class Query extends Resolution implements AutoCloseable {
    /** The most calls that may wait for a return. */
    private static final int DEEPEST = 2_500_000;

    private final Machine machine;
    private final Bindings bindings;

    /** Has the trail's height and the variables' clock from before the query, as the goal of a choice point has. */
    private final Goal top;

    private boolean started;

    /** The module from which the built-in that is running was called. */
    private PrologModule context;

    /** What that built-in has asked to go on with. */
    private @Nullable Goal delegated;

    private @Nullable Term ball;

    Query(Machine machine, Goal top, Alternative body) {
        super(top, body);
        this.machine = machine;
        this.top = top;
        bindings = machine.bindings();
        context = top.context;
        mark(top);
    }

    /**
     * Finds the next solution, and leaves the goal's variables bound to it.
     *
     * @throws PrologException if nothing catches it; the query is then over
     */
    public boolean next() {
        Query outer = machine.enter(this);
        boolean forwards = !started;
        started = true;
        try {
            while (true) {
                try {
                    return run(forwards);
                } catch (PrologException thrown) {
                    raise(thrown);
                } catch (ArithmeticException overflow) {
                    raise(Errors.representation("max_integer"));
                } catch (StackOverflowError deep) {
                    raise(Errors.resource("term_depth"));
                } catch (OutOfMemoryError full) {
                    raise(machine.outOfMemory());
                }
                forwards = false;
            }
        } catch (RuntimeException e) {
            // After a halt or a timeout, not even a cleanup goal may run.
            dropChoicePointsAfter(null);
            throw e;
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
        abandonTo(null);
        bindings.undoTo(top.mark);
    }

    Bindings bindings() {
        return bindings;
    }

    PrologModule context() {
        return context;
    }

    private boolean run(boolean forwards) {
        boolean holds = forwards;
        while (true) {
            if (!holds) {
                ChoicePointContext choice = choicePoint();
                if (choice == null) {
                    return false;
                }
                holds = retry(choice);
            } else if (!bindings.isSettled()) {
                holds = settle();
            } else if (select() instanceof Instruction next) {
                holds = next.run(this, (Goal) running());
            } else {
                return true;
            }
        }
    }

    private boolean retry(ChoicePointContext choice) {
        Goal goal = (Goal) goalOf(choice);
        bindings.undoTo(goal.mark);
        Alternative next = (Alternative) backtrack();
        release();
        return next.enter(this, goal);
    }

    private boolean settle() {
        try {
            List<Term> woken = bindings.settle();
            return woken.isEmpty() || machine.callAll(woken, machine.database().user());
        } catch (Failure failure) {
            return false;
        }
    }

    /** Runs a built-in, or starts the first clause that matches. False backtracks. */
    boolean call(Goal first) {
        Goal goal = first;
        for (Predicate<Goal> builtin; (builtin = goal.procedure.builtin()) != null; goal = delegated) {
            delegated = null;
            if (!evaluate(builtin, goal)) {
                return false;
            } else if (delegated == null) {
                return true;
            }
        }
        return callClauses(goal);
    }

    boolean callClauses(Goal goal) {
        Procedure procedure = goal.procedure;
        if (!procedure.isDefined()) {
            if (Atom.is(machine.flags().getOrDefault("unknown", Atom.NIL), "fail")) {
                return false;
            }
            throw new PrologException(new Compound(
                    "error",
                    new Compound("existence_error", new Atom("procedure"), procedure.indicator()),
                    procedure.indicator()));
        }
        return start(goal, procedure.alternatives(goal));
    }

    private boolean evaluate(Predicate<Goal> builtin, Goal goal) {
        context = goal.context;
        try {
            return builtin.test(goal);
        } catch (Failure failure) {
            return false;
        } catch (PrologException thrown) {
            boolean internal = goal.getName().equals("throw") || goal.getName().startsWith("$");
            throw internal || !goal.procedure.module().isLibrary()
                    ? thrown
                    : thrown.raisedBy(goal.getName(), goal.getArity());
        }
    }

    /** For a built-in: has the goal called as soon as the built-in has returned. */
    void delegate(Goal goal) {
        delegated = goal;
    }

    /** Tries the alternatives for a goal, whose cuts go back to here. */
    boolean start(Goal goal, List<Alternative> alternatives) {
        goal.barrier = choicePoint();
        return choose(goal, alternatives);
    }

    /** Starts the first alternative, and leaves a choice point for any others. */
    boolean choose(Goal goal, List<Alternative> alternatives) {
        if (alternatives.isEmpty()) {
            return false;
        } else if (depth() > DEEPEST) {
            throw Errors.resource("recursion_depth");
        }
        machine.tick();
        if (alternatives.size() > 1) {
            mark(goal);
        }
        return ((Alternative) resolve(goal, alternatives)).enter(this, goal);
    }

    /** Makes the goals the next ones of the clause that is running. Always true. */
    boolean continueWith(Alternative goals) {
        insert(goals);
        return true;
    }

    /** Removes the choice points that are newer than the survivor, and runs the cleanup goals that waited for them. */
    void cutTo(@Nullable ChoicePointContext survivor) {
        for (ChoicePointContext choice; (choice = choicePoint()) != survivor && choice != null; ) {
            dropChoicePointsAfter(before(choice));
            machine.cleanUpAfter((Goal) goalOf(choice));
        }
        release();
    }

    /** Cuts the alternatives of the clause or branch that is running, and all that it has left open. */
    void commit() {
        cutTo(choicePointAtCall());
    }

    /** Cuts them if it has left nothing open. */
    void commitIfDeterministic() {
        ChoicePointContext newest = choicePoint();
        if (newest != null && before(newest) == choicePointAtCall()) {
            commit();
        }
    }

    /** The term that is on its way to the catch/3 that is being retried, if any. */
    @Nullable
    Term takeBall() {
        Term thrown = ball;
        ball = null;
        return thrown;
    }

    /** Has the next step backtrack into the innermost catch/3, which undoes the bindings and keeps older choice points. */
    private void raise(PrologException thrown) {
        Clause catching = machine.catchClause();
        if (!(innermost(clause -> clause == catching) instanceof Goal handler)) {
            close();
            throw thrown;
        }
        ChoicePointContext choice = Objects.requireNonNull(choicePoint());
        while (before(choice) != handler.barrier) {
            choice = Objects.requireNonNull(before(choice));
        }
        abandonTo(choice);
        ball = thrown.ball();
    }

    /** As {@link #cutTo}, but cleanup goals see the bindings undone, and their own errors are lost. */
    private void abandonTo(@Nullable ChoicePointContext survivor) {
        for (ChoicePointContext choice; (choice = choicePoint()) != survivor && choice != null; ) {
            Goal goal = (Goal) goalOf(choice);
            dropChoicePointsAfter(before(choice));
            bindings.undoTo(goal.mark);
            try {
                machine.cleanUpAfter(goal);
            } catch (PrologException lost) {
                bindings.undoTo(goal.mark);
            }
        }
    }

    private void mark(Goal goal) {
        goal.mark = bindings.mark();
        goal.time = Variable.now();
    }

    /** Tells the trail which choice point is now the newest. */
    private void release() {
        ChoicePointContext newest = choicePoint();
        Goal goal = newest == null ? top : (Goal) goalOf(newest);
        bindings.release(goal.mark, goal.time);
    }
}
