package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Store;
import org.pencilmark.fd.Trail;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * Unification, and its meeting with the finite-domain store. Binding a constrained variable only notes it;
 * {@link #settle} then tells the store, binds what the store has fixed, and collects the goals that were waiting.
 */
public final class Bindings {
    private static final int FEWEST_TIDIED = 4096;

    private final Trail trail = new Trail();
    private final Store store;
    private final Deque<Variable> touched = new ArrayDeque<>();
    private final List<Term> woken = new ArrayList<>();

    /** A variable born later cannot be reached from any choice point, so binding it needs no record. */
    private long newestTrailed;

    /** How many entries the trail may gain under one choice point before the needless ones are dropped. */
    private int mostUntidy = FEWEST_TIDIED;

    Bindings(Runnable check) {
        store = new Store(trail, check);
        store.onOverflow(
                origin -> origin instanceof Goal posted && woken.add(new Compound("$exactly", posted.toTerm())));
    }

    public Trail trail() {
        return trail;
    }

    public Store store() {
        return store;
    }

    /** A point to {@link #undoTo}. */
    public int mark() {
        newestTrailed = Variable.now();
        return trail.mark();
    }

    public void undoTo(int mark) {
        trail.undoTo(mark);
        if (!isSettled()) {
            touched.clear();
            woken.clear();
            store.abandon();
        }
    }

    /** Says that no mark is in use but the one that was taken at this time, and older ones. */
    void release(int mark, long time) {
        newestTrailed = time;
        if (trail.mark() - mark > mostUntidy) {
            trail.forget(mark, entry -> entry instanceof Variable variable && variable.birth() > time);
            mostUntidy = Math.max(FEWEST_TIDIED, 2 * (trail.mark() - mark));
        }
    }

    /** Has a goal proved before the program's next one, once the store has propagated. */
    public void wake(Term goal) {
        woken.add(goal);
    }

    /** Without an occurs check. What a failed attempt has bound stays bound until it is undone. */
    public boolean unify(Term first, Term second) {
        Term a = Variable.valueOf(first);
        Term b = Variable.valueOf(second);
        for (CycleGuard guard = new CycleGuard(); !Terms.isSame(a, b); guard.step()) {
            if (a instanceof Variable x && (!(b instanceof Variable y) || bindsTo(x, y))) {
                return bind(x, b);
            } else if (b instanceof Variable y) {
                return bind(y, a);
            } else if (!haveSameTop(a, b)) {
                return false;
            }
            if (!(a instanceof Compound x && b instanceof Compound y && x.getArity() > 0)) {
                return true;
            }
            int last = x.getArity() - 1;
            for (int i = 0; i < last; i++) {
                if (!unify(x.getArg(i), y.getArg(i))) {
                    return false;
                }
            }
            a = x.arg(last);
            b = y.arg(last);
        }
        return true;
    }

    /** The variables that unifying would bind, each with its value; empty if the terms do not unify. Nothing changes. */
    public Optional<Map<Variable, Term>> unifier(Term a, Term b) {
        Set<Variable> variables = Terms.variables(Compound.pair(a, b));
        int mark = mark();
        boolean unified = unify(a, b);
        Map<Variable, Term> values = new LinkedHashMap<>();
        variables.stream().filter(Variable::isBound).forEach(variable -> values.put(variable, variable.getTerm()));
        undoTo(mark);
        return unified ? Optional.of(values) : Optional.empty();
    }

    /** The store's variable for an integer or a variable, which is made if need be. */
    public IntVar finite(Term term) {
        if (!(term.getTerm() instanceof Variable variable)) {
            return store.constant(BoundArithmetic.exact(Terms.integer(term).big()));
        }
        IntVar known = variable.finite();
        if (known != null) {
            return known;
        }
        IntVar made = store.variable(Domain.ALL);
        made.own(variable);
        variable.constrain(made, trail);
        return made;
    }

    /** The store's variables for the items of a list. */
    public IntVar[] finiteAll(Term list) {
        return Terms.items(list).stream().map(this::finite).toArray(IntVar[]::new);
    }

    /** For terms that are not variables: whether they agree in kind, name and arity, or are the same number. */
    static boolean haveSameTop(Term a, Term b) {
        if (a.getClass() != b.getClass()) {
            return false;
        } else if (a instanceof Int x) {
            return x.compareWith((Int) b) == 0;
        } else if (a instanceof Struct x && !(a instanceof Handle)) {
            return x.getArity() == ((Struct) b).getArity() && x.getName().equals(((Struct) b).getName());
        }
        return a instanceof Handle ? Terms.isSame(a, b) : StandardOrder.compare(a, b) == 0;
    }

    boolean isSettled() {
        return woken.isEmpty() && !hasWork();
    }

    private boolean hasWork() {
        return !touched.isEmpty() || store.hasWork();
    }

    /**
     * Propagates until nothing changes, and returns the goals that were woken.
     *
     * @throws Failure if the constraints cannot hold
     */
    List<Term> settle() {
        while (hasWork()) {
            for (Variable bound = touched.poll(); bound != null; bound = touched.poll()) {
                IntVar finite = bound.finite();
                if (finite != null) {
                    tellStore(finite, bound.getTerm());
                }
                wakeGoals(bound);
            }
            store.propagate();
            for (IntVar fixed = store.nextFixed(); fixed != null; fixed = store.nextFixed()) {
                if (fixed.owner() instanceof Variable owner && owner.getTerm() instanceof Variable open) {
                    bind(open, new Int(fixed.min()));
                }
            }
        }
        List<Term> goals = List.copyOf(woken);
        woken.clear();
        return goals;
    }

    private void wakeGoals(Variable bound) {
        for (Variable.Suspension waiting : bound.suspensions()) {
            bind(waiting.done(), Atom.TRUE);
            wake(waiting.goal());
        }
        for (Map.Entry<String, Term> attribute : bound.attributes().entrySet()) {
            Term hook = new Compound("attr_unify_hook", attribute.getValue(), bound.getTerm());
            wake(new Compound(":", new Atom(attribute.getKey()), hook));
        }
    }

    private void tellStore(IntVar finite, Term value) {
        if (value instanceof Variable other) {
            finite.alias(finite(other));
        } else if (BoundArithmetic.isFinite(Terms.integer(value).longValue())) {
            long number = Terms.integer(value).longValue();
            finite.restrict(Domain.range(number, number));
        } else {
            store.overflow(finite, Terms.integer(value).big().signum());
        }
    }

    /** A plain variable is bound to a constrained one, and otherwise the younger to the older. */
    private static boolean bindsTo(Variable a, Variable b) {
        return a.isConstrained() == b.isConstrained() ? a.birth() > b.birth() : b.isConstrained();
    }

    boolean bind(Variable variable, Term value) {
        variable.link(value);
        if (variable.birth() <= newestTrailed) {
            trail.push(variable);
        }
        if (variable.isConstrained()) {
            touched.add(variable);
        }
        return true;
    }
}
