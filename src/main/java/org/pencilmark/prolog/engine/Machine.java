package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.Failure;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.prolog.syntax.Operators;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** The state of one Prolog system, and what built-in predicates may do with it. Not thread-safe. */
public final class Machine {
    private static final int CALLS_BETWEEN_CHECKS = 1024;

    /** How much the heap may grow while a query runs. */
    private static final long MOST_BYTES = 1L << 30;

    private final Database database = new Database();
    private final Operators operators = new Operators();
    private final Bindings bindings = new Bindings(this::check);
    private final Map<String, Term> flags =
            new HashMap<>(Map.of("double_quotes", new Atom("string"), "bounded", new Atom("false")));
    private final PrologException outOfMemory = Errors.resource("memory");
    private Deadline deadline = new Deadline(null);
    private @Nullable Query running;
    private long calls;
    private long memoryLimit = Long.MAX_VALUE;

    public Machine() {
        new ControlPrimitives(this).install();
    }

    public Database database() {
        return database;
    }

    public Operators operators() {
        return operators;
    }

    public Bindings bindings() {
        return bindings;
    }

    public Map<String, Term> flags() {
        return flags;
    }

    /** The calls of predicates with clauses, so far. */
    public long calls() {
        return calls;
    }

    public Deadline deadline() {
        return deadline;
    }

    /** Sets when the work from now on must stop. No program can catch the expiry. */
    public void stopAt(Deadline next) {
        deadline = next;
    }

    public Parser parser(String text) {
        return new Parser(
                text, operators, quoted -> switch (Terms.atom(flags.getOrDefault("double_quotes", Atom.NIL))) {
                    case "codes" -> Terms.codes(quoted);
                    case "chars" -> Terms.chars(quoted);
                    case "atom" -> new Atom(quoted);
                    default -> new Str(quoted);
                });
    }

    public Query open(Term goal) {
        if (running == null) {
            memoryLimit = Math.min(Heap.used() + MOST_BYTES, Heap.SIZE / 10 * 7);
        }
        return new Query(this, database.libraryGoal("call", goal));
    }

    /** For a built-in: proves the goal next, as call/1 would. Always true. */
    public boolean call(Term goal) {
        Query query = query();
        query.prepend(new Rewriter(database, false).body(Terms.callable(goal), new Handle(query.choicePoint())));
        return true;
    }

    /** For a built-in: proves the goals next, in order. Always true. */
    public boolean callAll(List<Term> goals) {
        query().prepend(goals.stream()
                .map(goal -> database.libraryGoal("call", goal))
                .toList());
        return true;
    }

    /** For a built-in: goes on with a predicate of the library. Always true. */
    public boolean delegate(String name, Term... arguments) {
        query().prepend(List.of(database.libraryGoal(name, arguments)));
        return true;
    }

    /** For a built-in: unifies the term with each of the alternatives in turn, on backtracking. Always true. */
    public boolean each(Term term, Stream<? extends Term> alternatives) {
        return delegate("$each", new Handle(alternatives.iterator()), term);
    }

    Query query() {
        return Objects.requireNonNull(running);
    }

    /** Returns the query that was running. */
    @Nullable
    Query enter(@Nullable Query query) {
        Query outer = running;
        running = query;
        return outer;
    }

    boolean evaluate(Goal goal) {
        try {
            return Objects.requireNonNull(goal.procedure().builtin()).test(goal);
        } catch (Failure failure) {
            return false;
        } catch (PrologException thrown) {
            boolean internal = goal.getName().equals("throw") || goal.getName().startsWith("$");
            throw internal ? thrown : thrown.raisedBy(goal.getName(), goal.getArity());
        }
    }

    /** The clause of catch/3 that runs its goal. */
    Clause catchClause() {
        return database.library("catch", 3)
                .clausesFor(new Compound("catch", Variable.create(), Variable.create(), Variable.create()))
                .get(0);
    }

    PrologException outOfMemory() {
        return outOfMemory;
    }

    void tick() {
        if (++calls % CALLS_BETWEEN_CHECKS == 0) {
            check();
        }
    }

    private void check() {
        deadline.check();
        if (Heap.used() > memoryLimit) {
            // Only what survives a collection counts; the margin keeps collections from following each other.
            System.gc();
            if (Heap.used() > memoryLimit / 4 * 3) {
                throw outOfMemory;
            }
        }
    }
}
