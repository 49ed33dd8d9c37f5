package org.pencilmark.fd;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Variables and the propagators between them. Every change goes on the trail. Not thread-safe. */
public final class Store {
    private static final int RUNS_BETWEEN_CHECKS = 4096;

    private record Deferred(Propagator propagator, @Nullable Deferred earlier) {}

    private final Trail trail;
    private final Runnable check;
    private final Deque<Propagator> cheap = new ArrayDeque<>();
    private final Deque<Propagator> expensive = new ArrayDeque<>();
    private final Deque<IntVar> fixed = new ArrayDeque<>();
    private @Nullable Object origin;
    private BiConsumer<Object, Object> uniteOwners = (first, second) -> {};
    private Predicate<@Nullable Object> takeOver = constraint -> false;

    /** Woken, but not yet in a queue. Unlike the queues, this is restored on backtracking. */
    private @Nullable Deferred deferred;

    private boolean paused;
    private long posted;
    private long round;
    private long runs;

    /** The check runs now and then during a long propagation, and may end it by throwing. */
    public Store(Trail trail, Runnable check) {
        this.trail = trail;
        this.check = check;
    }

    public IntVar variable(Domain domain) {
        Failure.unless(!domain.isEmpty());
        return new IntVar(this, domain);
    }

    public IntVar constant(long value) {
        return variable(Domain.range(value, value));
    }

    /** Says what the propagators that are posted from now on stand for. */
    public void describeAs(Object constraint) {
        origin = constraint;
    }

    /** Says what to do with the owners of two variables that a constraint has made one. */
    public void onUnion(BiConsumer<Object, Object> action) {
        uniteOwners = action;
    }

    /** The propagator first runs in the next {@link #propagate}. It adds 1 to the degree of each of its variables. */
    public void post(Propagator propagator) {
        attach(propagator, 1);
        schedule(propagator);
    }

    /** Like {@link #post}, but leaves the degrees as they are. */
    public void postUncounted(Propagator propagator) {
        attach(propagator, 0);
        schedule(propagator);
    }

    /** Constrains two variables to be equal, by making them one. */
    public void unite(IntVar x, IntVar y) {
        if (x.isFixed()) {
            y.fix(x.min());
        } else if (y.isFixed()) {
            x.fix(y.min());
        } else if (!x.isSame(y)) {
            Object first = x.owner();
            Object second = y.owner();
            x.alias(y);
            if (first != null && second != null) {
                uniteOwners.accept(first, second);
            }
        }
    }

    void attach(Propagator propagator, int degree) {
        propagator.origin = origin;
        propagator.serial = posted++;
        for (IntVar variable : propagator.vars) {
            if (!variable.isFixed()) {
                variable.watch(propagator, degree);
            }
        }
    }

    /** While it is paused, domains still change, but the propagators that they wake wait. */
    public void pause(boolean pause) {
        boolean before = paused;
        paused = pause;
        trail.push(() -> paused = before);
    }

    /** Makes a change that is no {@link #hasWork work} by itself: what it wakes waits for the next propagation. */
    public void deferring(Runnable change) {
        boolean before = paused;
        paused = true;
        try {
            change.run();
        } finally {
            paused = before;
        }
    }

    public boolean hasWork() {
        return !cheap.isEmpty() || !expensive.isEmpty() || !fixed.isEmpty();
    }

    /** Runs propagators to a fixed point. After any exception, {@link #abandon} the work. */
    public void propagate() {
        round++;
        if (deferred != null && !paused) {
            for (Deferred next = deferred; next != null; next = next.earlier) {
                if (!next.propagator.queued) {
                    schedule(next.propagator);
                }
            }
            setDeferred(null);
        }
        Object posting = origin;
        while (!cheap.isEmpty() || !expensive.isEmpty()) {
            Propagator propagator = cheap.isEmpty() ? expensive.remove() : cheap.remove();
            propagator.queued = false;
            // What a propagator posts stands for the same constraint as it does.
            origin = propagator.origin;
            if (propagator.live && run(propagator)) {
                propagator.finish(trail);
            }
            if (++runs % RUNS_BETWEEN_CHECKS == 0) {
                check.run();
            }
        }
        origin = posting;
    }

    /** Whether the propagator is done with. */
    private boolean run(Propagator propagator) {
        try {
            return propagator.propagate();
        } catch (ArithmeticException overflow) {
            if (!takeOver.test(propagator.origin)) {
                throw overflow;
            }
            return true;
        }
    }

    /**
     * Says who is offered a constraint, by its origin, once it needs a value that no domain can hold. If it returns true,
     * the propagator stops and the constraint is its to enforce.
     */
    public void onOverflow(Predicate<@Nullable Object> action) {
        takeOver = action;
    }

    /** Gives up all constraints on a variable that has got a value beyond the range of a domain, on the side of its sign. */
    public void overflow(IntVar variable, int sign) {
        Failure.unless(!BoundArithmetic.isFinite(sign < 0 ? variable.min() : variable.max()));
        for (Propagator propagator : variable.propagators()) {
            if (!takeOver.test(propagator.origin)) {
                throw new ArithmeticException("beyond the range of a finite-domain variable");
            }
            propagator.finish(trail);
        }
    }

    /** Takes the next variable with an owner that has become fixed; null if there is none. */
    public @Nullable IntVar nextFixed() {
        return fixed.poll();
    }

    /** Forgets the work that was waiting. */
    public void abandon() {
        while (!cheap.isEmpty() || !expensive.isEmpty()) {
            (cheap.isEmpty() ? expensive : cheap).remove().queued = false;
        }
        fixed.clear();
    }

    Trail trail() {
        return trail;
    }

    long round() {
        return round;
    }

    private void setDeferred(@Nullable Deferred next) {
        Deferred before = deferred;
        deferred = next;
        trail.push(() -> deferred = before);
    }

    void schedule(Propagator propagator) {
        if (paused) {
            setDeferred(new Deferred(propagator, deferred));
            return;
        }
        propagator.queued = true;
        (propagator.expensive ? expensive : cheap).add(propagator);
    }

    void noteFixed(IntVar variable) {
        if (variable.owner() != null) {
            fixed.add(variable);
        }
    }
}
