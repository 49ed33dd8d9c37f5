package org.pencilmark.fd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An integer variable. Narrowing it wakes its propagators, and throws {@link Failure} if no value is left. */
public final class IntVar {
    /** A propagation round wakes nothing more for a variable that has changed this often and is still infinite. */
    private static final int MOST_INFINITE_CHANGES = 32;

    private record Subscription(
            Propagator propagator, @Nullable Subscription next) {}

    private final Store store;
    private Domain domain;
    private @Nullable Subscription watches;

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

    /** Its propagators whose constraint is not yet sure to hold. */
    public List<Propagator> propagators() {
        return everPosted().stream().filter(propagator -> propagator.live).toList();
    }

    /** Its propagators, oldest first, with those whose constraint is by now sure to hold. */
    public List<Propagator> everPosted() {
        List<Propagator> all = new ArrayList<>();
        for (Subscription watch = root().watches; watch != null; watch = watch.next) {
            all.add(watch.propagator);
        }
        Collections.reverse(all);
        return all;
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
        if (from > min() || to < max()) {
            restrict(Domain.range(from, to));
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

    /** Makes the two one variable, whose owner is the other's. */
    public void alias(IntVar other) {
        IntVar from = root();
        IntVar to = other.root();
        if (from == to) {
            return;
        }
        from.alias = to;
        store.trail().push(() -> from.alias = null);
        for (Subscription watch = from.watches; watch != null; watch = watch.next) {
            to.watch(watch.propagator);
        }
        to.restrict(from.domain);
        to.wake(Propagator.Event.FIXED);
    }

    void watch(Propagator propagator) {
        IntVar root = root();
        Subscription before = root.watches;
        root.watches = new Subscription(propagator, before);
        store.trail().push(() -> root.watches = before);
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
        for (Subscription watch = watches; watch != null; watch = watch.next) {
            if (watch.propagator.wakesOn(event)) {
                store.schedule(watch.propagator);
            }
        }
    }
}
