package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Variable;

/** The definition of one predicate: clauses or a built-in. A user's procedure that is undefined stands for the library's. */
public final class Procedure {
    /** With more clauses than this, calls go by their first argument. */
    private static final int MOST_SCANNED = 8;

    private final String name;
    private final int arity;
    private final Set<Clause> clauses = new LinkedHashSet<>();

    /** Those that asserta added, oldest first; they come before the others, newest first. */
    private final Set<Clause> prepended = new LinkedHashSet<>();

    private final @Nullable Procedure library;
    private @Nullable Predicate<Goal> builtin;
    private @Nullable Runnable loader;
    private boolean defined;
    private boolean dynamic;

    /** The clauses by first argument; null unless that is known and useful. */
    private @Nullable Map<Object, Set<Clause>> index;

    private int withVariableFirst;

    Procedure(String name, int arity, @Nullable Procedure library) {
        this.name = name;
        this.arity = arity;
        this.library = library;
    }

    public String name() {
        return name;
    }

    public Term indicator() {
        return Compound.indicator(name, arity);
    }

    public boolean isDefined() {
        return defined;
    }

    public boolean isDynamic() {
        return dynamic;
    }

    /** Whether a call would reach a definition, the user's or the library's. */
    public boolean isCallable() {
        return effective().defined;
    }

    /** The clauses that may match, as they are now: later changes do not affect a call that has begun. */
    public List<Clause> clausesFor(Struct goal) {
        if (loader != null) {
            Runnable load = loader;
            loader = null;
            load.run();
        }
        List<Clause> matching = new ArrayList<>(2);
        Term first = arity == 0 ? Atom.NIL : goal.getTerm(0);
        if (clauses.size() + prepended.size() > MOST_SCANNED
                && arity > 0
                && withVariableFirst == 0
                && !(first instanceof Variable)) {
            collect(index().getOrDefault(key(first), Set.of()), goal, matching);
        } else {
            inOrder(goal, matching);
        }
        return matching;
    }

    public void remove(Clause clause) {
        if (clauses.remove(clause) || prepended.remove(clause)) {
            withVariableFirst -= hasVariableFirst(clause) ? 1 : 0;
            if (index != null) {
                index.computeIfPresent(
                        firstKey(clause), (key, same) -> same.remove(clause) && same.isEmpty() ? null : same);
            }
        }
    }

    /** Forgets all clauses; the procedure stays defined. */
    public void clear() {
        Stream.concat(clauses.stream(), prepended.stream()).toList().forEach(this::remove);
    }

    Procedure effective() {
        return defined || library == null ? this : library;
    }

    @Nullable
    Predicate<Goal> builtin() {
        return builtin;
    }

    void define(Predicate<Goal> implementation) {
        builtin = implementation;
        defined = true;
    }

    /** The loader adds the clauses when they are first needed. */
    void defineLater(Runnable load) {
        loader = load;
        defined = true;
    }

    void makeDynamic() {
        dynamic = true;
        defined = true;
    }

    void add(Clause clause, boolean first) {
        defined = true;
        (first ? prepended : clauses).add(clause);
        withVariableFirst += hasVariableFirst(clause) ? 1 : 0;
        if (index != null && (withVariableFirst > 0 || (first && index.containsKey(firstKey(clause))))) {
            index = null;
        } else if (index != null) {
            index.computeIfAbsent(firstKey(clause), key -> new LinkedHashSet<>())
                    .add(clause);
        }
    }

    private Map<Object, Set<Clause>> index() {
        if (index == null) {
            List<Clause> all = new ArrayList<>();
            inOrder(null, all);
            index = all.stream()
                    .collect(Collectors.groupingBy(Procedure::firstKey, Collectors.toCollection(LinkedHashSet::new)));
        }
        return index;
    }

    private void inOrder(@Nullable Struct goal, List<Clause> matching) {
        if (!prepended.isEmpty()) {
            collect(prepended, goal, matching);
            Collections.reverse(matching);
        }
        collect(clauses, goal, matching);
    }

    private static void collect(Set<Clause> from, @Nullable Struct goal, List<Clause> matching) {
        for (Clause clause : from) {
            if (goal == null || clause.mayMatch(goal)) {
                matching.add(clause);
            }
        }
    }

    private boolean hasVariableFirst(Clause clause) {
        return arity > 0 && clause.getHead().getArg(0) instanceof Variable;
    }

    private static Object firstKey(Clause clause) {
        return key(clause.getHead().getArg(0));
    }

    /** Equal for any two terms that unify, unless one is a variable. */
    private static Object key(Term term) {
        return term instanceof Struct named
                ? named.getName()
                : term instanceof Int integer ? (Object) integer.longValue() : "";
    }
}
