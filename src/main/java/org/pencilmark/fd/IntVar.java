package org.pencilmark.fd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An integer variable. Narrowing it wakes its propagators, and throws {@link Failure} if no value is left. */
public final class IntVar {
    /** A propagation round wakes nothing more for a variable that has changed this often and is still infinite. */
    private static final int MOST_INFINITE_CHANGES = 32;

    private record Subscription(
            Propagator propagator, @Nullable Subscription next) {}

    /** The propagators by the event that wakes them, each list newest first. */
    private record Watches(
            @Nullable Subscription fixed,
            @Nullable Subscription bounds,
            @Nullable Subscription domain,
            int degree) {
        static final Watches NONE = new Watches(null, null, null, 0);

        Watches with(Propagator propagator, int more) {
            return switch (propagator.interest) {
                case FIXED -> new Watches(new Subscription(propagator, fixed), bounds, domain, degree + more);
                case BOUNDS -> new Watches(fixed, new Subscription(propagator, bounds), domain, degree + more);
                case DOMAIN -> new Watches(fixed, bounds, new Subscription(propagator, domain), degree + more);
            };
        }

        /** Oldest first within each list. */
        List<Propagator> all() {
            List<Propagator> all = new ArrayList<>();
            for (Subscription first : new Subscription[] {fixed, bounds, domain}) {
                for (Subscription watch = first; watch != null; watch = watch.next) {
                    all.add(watch.propagator);
                }
            }
            Collections.reverse(all);
            return all;
        }
    }

    private final Store store;
    private Domain domain;
    private Watches watches = Watches.NONE;

    /** The variable that this one was made equal to, which holds the state of both. */
    private @Nullable IntVar alias;

    private @Nullable Object owner;
    private long round;
    private int changesInRound;

    IntVar(Store store, Domain domain) {
        this.store = store;
        this.domain = domain;
    }

    public Domain domain() {
        return root().domain;
    }

    public long min() {
        return domain().min();
    }

    public long max() {
        return domain().max();
    }

    public boolean isFixed() {
        return domain().isFixed();
    }

    /** Whether the two have been made one. */
    public boolean isSame(IntVar other) {
        return root() == other.root();
    }

    /** What the variable stands for in the program that uses the store, if anything. */
    public @Nullable Object owner() {
        return root().owner;
    }

    public void own(Object newOwner) {
        owner = newOwner;
    }

    /** Its propagators whose constraint is not yet sure to hold, oldest first. */
    public List<Propagator> propagators() {
        return root().watches.all().stream()
                .filter(propagator -> propagator.live)
                .sorted(Comparator.comparingLong(propagator -> propagator.serial))
                .toList();
    }

    /**
     * How constrained the variable is: the propagators that were ever attached to it, finished ones included. Labeling
     * breaks ties by this, so it is kept equal to SWI-Prolog's count.
     */
    public int degree() {
        return root().watches.degree;
    }

    /** For a constraint that has fewer propagators here than SWI-Prolog counts. */
    public void raiseDegree(int more) {
        if (!isFixed()) {
            Watches now = root().watches;
            root().setWatches(new Watches(now.fixed, now.bounds, now.domain, now.degree + more));
        }
    }

    public void restrict(Domain allowed) {
        Domain narrowed = domain().intersect(allowed);
        if (!narrowed.equals(domain())) {
            root().become(narrowed);
        }
    }

    /** An infinite bound, of either sign, restricts nothing. */
    public void within(long min, long max) {
        long from = BoundArithmetic.isFinite(min) ? min : BoundArithmetic.INF;
        long to = BoundArithmetic.isFinite(max) ? max : BoundArithmetic.SUP;
        IntVar root = root();
        if (from > root.domain.min() || to < root.domain.max()) {
            root.become(root.domain.intersect(Domain.range(from, to)));
        }
    }

    public void fix(long value) {
        within(value, value);
    }

    public void remove(long value) {
        if (domain().contains(value)) {
            root().become(domain().without(value));
        }
    }

    /** Removes a range of values. Either end may be infinite. */
    void remove(long from, long to) {
        if (from == to && BoundArithmetic.isFinite(from)) {
            remove(from);
        } else {
            restrict(Domain.range(from, to).complement());
        }
    }

    /** Fixes it to a computed value, which is infinite if it overflowed. */
    void fixToResult(long value) {
        Failure.unless(domain().contains(value));
        if (!BoundArithmetic.isFinite(value)) {
            throw new ArithmeticException("the result is beyond the range of a finite-domain variable");
        }
        fix(value);
    }

    /** Makes the two one variable, whose owner is the other's if that has one. */
    public void alias(IntVar other) {
        if (isSame(other)) {
            return;
        }
        Object heir = other.owner() != null ? other.owner() : owner();
        // The busier one stays, which keeps both the copying and the chains of aliases short.
        IntVar from = degree() > other.degree() ? other.root() : root();
        IntVar to = from == root() ? other.root() : root();
        Object formerOwner = to.owner;
        from.alias = to;
        to.owner = heir;
        store.trail().push(() -> {
            from.alias = null;
            to.owner = formerOwner;
        });
        Watches both = to.watches;
        for (Propagator propagator : from.watches.all()) {
            both = propagator.live ? both.with(propagator, 0) : both;
        }
        to.setWatches(new Watches(both.fixed, both.bounds, both.domain, both.degree + from.watches.degree));
        to.restrict(from.domain);
        if (to.isFixed()) {
            store.noteFixed(to);
        }
        to.wake(Propagator.Event.FIXED);
    }

    Store store() {
        return store;
    }

    void watch(Propagator propagator, int degree) {
        IntVar root = root();
        root.setWatches(root.watches.with(propagator, degree));
    }

    private void setWatches(Watches next) {
        Watches before = watches;
        watches = next;
        store.trail().push(() -> watches = before);
    }

    private IntVar root() {
        IntVar root = this;
        while (root.alias != null) {
            root = root.alias;
        }
        return root;
    }

    private void become(Domain narrowed) {
        Failure.unless(!narrowed.isEmpty());
        Domain before = domain;
        domain = narrowed;
        store.trail().push(() -> domain = before);
        if (narrowed.isFixed()) {
            store.noteFixed(this);
            wake(Propagator.Event.FIXED);
        } else if (narrowed.isFinite() || mayWakeAgain()) {
            boolean sameBounds = before.min() == narrowed.min() && before.max() == narrowed.max();
            wake(sameBounds ? Propagator.Event.DOMAIN : Propagator.Event.BOUNDS);
        }
    }

    /** Without this, X > Y and Y > X would push each other's lower bounds up for ever. */
    private boolean mayWakeAgain() {
        changesInRound = round == store.round() ? changesInRound + 1 : 0;
        round = store.round();
        return changesInRound < MOST_INFINITE_CHANGES;
    }

    private void wake(Propagator.Event event) {
        if (event == Propagator.Event.FIXED) {
            schedule(watches.fixed);
        }
        if (event != Propagator.Event.DOMAIN) {
            schedule(watches.bounds);
        }
        schedule(watches.domain);
    }

    private void schedule(@Nullable Subscription first) {
        for (Subscription watch = first; watch != null; watch = watch.next) {
            if (watch.propagator.live && !watch.propagator.queued) {
                store.schedule(watch.propagator);
            }
        }
    }
}
