package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

/** The state of one Prolog system, and what built-in predicates may do with it. Not thread-safe. */
public final class Machine {
    private static final int CALLS_BETWEEN_CHECKS = 1024;

    /** How much the heap may grow while a query runs. */
    private static final long MOST_BYTES = 1L << 30;

    private final Database database;
    private final Operators operators = new Operators();
    private final Bindings bindings = new Bindings(this::check);
    private final Map<String, Term> flags = new HashMap<>();
    private final List<Runnable> alarms = new ArrayList<>();
    private final Procedure withCleanup;
    private final PrologException outOfMemory = Errors.resource("memory");
    private Deadline deadline = new Deadline(null);
    private @Nullable Query running;
    private long calls;
    private long memoryLimit = Long.MAX_VALUE;

    public Machine(Database.LibraryText library) {
        database = new Database(library);
        withCleanup = database.module(PrologModule.LIBRARY).procedure("$with_cleanup", 2);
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

    /** The goal belongs to the module of the built-in that is running, or else to user. */
    public Query open(Term goal) {
        if (running == null) {
            memoryLimit = Math.min(Heap.used() + MOST_BYTES, Heap.SIZE / 10 * 7);
        }
        PrologModule context = running == null ? database.user() : running.context();
        return new Query(
                this, database.library("true", 0).goal(Goal.NO_SLOTS, context), calling(List.of(goal), context));
    }

    /** Proves a goal to its first solution, whose bindings stay. A failure leaves none. */
    public boolean once(Term goal) {
        Query query = open(goal);
        if (!query.next()) {
            query.close();
            return false;
        }
        query.cutTo(null);
        return true;
    }

    /** Whether a goal has a solution. No binding stays. */
    public boolean holds(Term goal) {
        try (Query query = open(new Compound("->", goal, Atom.TRUE))) {
            return query.next();
        }
    }

    /** For a built-in: proves the goal next, as call/1 would. Always true. */
    public boolean call(Term goal) {
        return delegate("call", goal);
    }

    /** For a built-in: proves the goals next, in order. Always true. */
    public boolean callAll(List<Term> goals) {
        return callAll(goals, query().context());
    }

    /** For a built-in: goes on with a predicate of the library. Always true. */
    public boolean delegate(String name, Term... arguments) {
        query().delegate(database.library(name, arguments.length).goal(arguments, query().context()));
        return true;
    }

    /** For a built-in: unifies the term with each of the alternatives in turn, on backtracking. Always true. */
    public boolean each(Term term, Stream<? extends Term> alternatives) {
        return tryEach(alternatives.iterator(), alternative -> bindings.unify(term, alternative));
    }

    /** For a built-in: succeeds for each item that the attempt succeeds for, on backtracking. Always true. */
    public <T> boolean tryEach(Iterator<T> items, Predicate<T> attempt) {
        return delegate("$each", new Handle(new Attempts<>(items, attempt)));
    }

    /** For what stands before a procedure's clauses: tries them for the arguments. The built-in must return the result. */
    public boolean callClauses(Procedure procedure, Term[] arguments) {
        return query().callClauses(procedure.goal(arguments, query().context()));
    }

    /** The checks that run now and then while goals do. One may throw a Prolog exception. */
    public List<Runnable> alarms() {
        return alarms;
    }

    boolean callAll(List<Term> goals, PrologModule context) {
        return query().continueWith(calling(goals, context));
    }

    /** For call/N. Only a goal with control constructs is compiled. */
    boolean call(PrologModule module, String name, Term[] arguments) {
        if (!BodyCompiler.isControl(name, arguments.length)) {
            if (arguments.length == 2 && name.equals(":")) {
                return call(new Compound(name, arguments));
            }
            query().delegate(
                            module.procedure(name, arguments.length).effective().goal(arguments, module));
            return true;
        }
        Alternative body = new Alternative(BodyCompiler.compile(Compound.orAtom(name, arguments), module, false, null));
        return query().start(database.library("true", 0).goal(Goal.NO_SLOTS, module), List.of(body));
    }

    private Alternative calling(List<Term> goals, PrologModule context) {
        Procedure call = database.library("call", 1);
        List<Instruction> code = new ArrayList<>(goals.size());
        for (Term goal : goals) {
            code.add(new Instruction.Invoke(call, new Template[] {new Template.Constant(goal)}, context));
        }
        return new Alternative(code);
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

    /** The clause of catch/3 that runs its goal. */
    Clause catchClause() {
        return database.library("catch", 3).clauses().toList().get(0);
    }

    /** Runs the cleanup goal, if the goal whose choice point has been cut has one. */
    void cleanUpAfter(Goal goal) {
        if (goal.procedure == withCleanup) {
            once(goal.context.qualify(goal.arg(1)));
        }
    }

    PrologException outOfMemory() {
        return outOfMemory;
    }

    void tick() {
        if (++calls % CALLS_BETWEEN_CHECKS == 0) {
            check();
        }
    }

    /** Throws if the time or the memory has run out. */
    public void check() {
        deadline.check();
        for (Runnable alarm : alarms) {
            alarm.run();
        }
        if (Heap.used() > memoryLimit) {
            // Only what survives a collection counts; the margin keeps collections from following each other.
            System.gc();
            if (Heap.used() > memoryLimit / 4 * 3) {
                throw outOfMemory;
            }
        }
    }
}
