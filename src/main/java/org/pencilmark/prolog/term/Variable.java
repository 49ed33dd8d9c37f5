package org.pencilmark.prolog.term;

import alice.tuprolog.OpenVar;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Trail;

/** A logic variable. It may have a finite domain, goals that wait for it to be bound, and users' attributes. */
@SuppressWarnings("serial")
public final class Variable extends OpenVar implements Trail.Undo {
    private static final AtomicLong CLOCK = new AtomicLong();
    private static final Variable BLANK = new Variable();

    private long birth;
    private transient @Nullable IntVar finite;
    private transient @Nullable Suspension waiting;

    /** By module. A change replaces the map, which is never empty. */
    private transient @Nullable Map<String, Term> attributes;

    /**
     * A goal that waits for a variable, and those that did before it.
     *
     * @param done is bound when the goal is woken, since it may wait for other variables too
     */
    public record Suspension(
            Variable done, Term goal, @Nullable Suspension earlier) {}

    private Variable() {}

    public static Variable create() {
        Variable variable = (Variable) BLANK.cloned();
        variable.birth = CLOCK.incrementAndGet();
        return variable;
    }

    /** One for a term that outlives backtracking. It counts as older than any choice point, so its bindings are undone. */
    public static Variable createLasting() {
        Variable variable = create();
        variable.birth += Long.MIN_VALUE;
        return variable;
    }

    /** No variable that exists is born later than this. */
    public static long now() {
        return CLOCK.get();
    }

    public long birth() {
        return birth;
    }

    /** What tells it from the others when it is written. */
    public long number() {
        return birth & Long.MAX_VALUE;
    }

    public boolean isConstrained() {
        return finite != null || waiting != null || attributes != null;
    }

    public @Nullable IntVar finite() {
        return finite;
    }

    public void constrain(IntVar domain, Trail trail) {
        finite = domain;
        trail.push(() -> finite = null);
    }

    public void suspend(Variable done, Term goal, Trail trail) {
        Suspension before = waiting;
        waiting = new Suspension(done, goal, before);
        trail.push(() -> waiting = before);
    }

    /** Those that have not been woken, oldest first. */
    public List<Suspension> suspensions() {
        if (waiting == null) {
            return List.of();
        }
        List<Suspension> pending = new ArrayList<>();
        for (Suspension next = waiting; next != null; next = next.earlier) {
            if (!next.done.isBound()) {
                pending.add(next);
            }
        }
        Collections.reverse(pending);
        return pending;
    }

    /** By module, in the order in which they were first put. */
    public Map<String, Term> attributes() {
        return attributes == null ? Map.of() : attributes;
    }

    /** A value of null removes the attribute. */
    public void setAttribute(String module, @Nullable Term value, Trail trail) {
        Map<String, Term> before = attributes;
        Map<String, Term> changed = new LinkedHashMap<>(attributes());
        changed.compute(module, (same, old) -> value);
        attributes = changed.isEmpty() ? null : changed;
        trail.push(() -> attributes = before);
    }

    @Override
    public void undo() {
        free();
    }

    /** By identity. tuProlog would compare names, and merge different variables that share one. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(birth);
    }
}
