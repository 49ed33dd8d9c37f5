package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Comparison;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.Failure;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.NonLinear;
import org.pencilmark.fd.Operation;
import org.pencilmark.fd.Plus;
import org.pencilmark.fd.ScalarProduct;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;

/** A constant plus weighted variables, exact until its comparison with 0 is posted. */
final class LinearSum {
    private final Bindings bindings;
    private final Store store;
    private final Map<IntVar, BigInteger> weights = new LinkedHashMap<>();
    private BigInteger constant = BigInteger.ZERO;

    LinearSum(Bindings bindings) {
        this.bindings = bindings;
        store = bindings.store();
    }

    /** Whether it adds and subtracts variables and integers, each perhaps multiplied by an integer. */
    static boolean isLinear(Term expression) {
        if (!(expression instanceof Compound term) || Expressions.isLeaf(term)) {
            return Expressions.isLeaf(expression);
        } else if (term.is("*", 2)) {
            return term.arg(0) instanceof Int
                    ? isLinear(term.arg(1))
                    : term.arg(1) instanceof Int && isLinear(term.arg(0));
        }
        return (term.is("-", 1) || ((term.is("+", 2) || term.is("-", 2)) && isLinear(term.arg(1))))
                && isLinear(term.arg(0));
    }

    /** Adds a multiple of a linear expression. */
    LinearSum plus(BigInteger factor, Term expression) {
        if (!(expression instanceof Compound term) || Expressions.isLeaf(term)) {
            Term leaf = Expressions.unmarked(expression);
            return leaf instanceof Int integer
                    ? plus(factor.multiply(integer.big()))
                    : plus(factor, bindings.finite(leaf));
        } else if (term.is("*", 2)) {
            int scalar = term.arg(0) instanceof Int ? 0 : 1;
            return plus(factor.multiply(((Int) term.arg(scalar)).big()), term.arg(1 - scalar));
        } else if (term.is("-", 1)) {
            return plus(factor.negate(), term.arg(0));
        }
        return plus(factor, term.arg(0)).plus(term.is("+", 2) ? factor : factor.negate(), term.arg(1));
    }

    LinearSum plus(BigInteger value) {
        constant = constant.add(value);
        return this;
    }

    LinearSum plus(BigInteger weight, IntVar variable) {
        if (variable.isFixed()) {
            return plus(weight.multiply(BigInteger.valueOf(variable.min())));
        }
        if (weights.merge(variable, weight, BigInteger::add).signum() == 0) {
            weights.remove(variable);
        }
        return this;
    }

    LinearSum negate() {
        weights.replaceAll((variable, weight) -> weight.negate());
        constant = constant.negate();
        return this;
    }

    boolean isConstant() {
        return weights.isEmpty();
    }

    BigInteger constant() {
        return constant;
    }

    void postZero() {
        if (isConstant()) {
            Failure.unless(constant.signum() == 0);
            return;
        }
        BigInteger divisor = weights.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
        Failure.unless(constant.mod(divisor).signum() == 0);
        weights.replaceAll((variable, weight) -> weight.divide(divisor));
        constant = constant.divide(divisor);
        if (constant.signum() == 0) {
            postMultiples();
        }
        store.post(new ScalarProduct(weights(), variables(), true, rest()));
    }

    void postNonZero() {
        if (isConstant()) {
            Failure.unless(constant.signum() != 0);
        } else {
            store.post(new ScalarProduct(weights(), variables(), false, rest()));
        }
    }

    void postAtMostZero() {
        if (isConstant()) {
            Failure.unless(constant.signum() <= 0);
        } else {
            store.post(new Linear(weights(), variables(), Linear.Relation.AT_MOST, rest()));
        }
    }

    /** Like {@link #postAtMostZero}, with simpler means for one or two terms of weight 1 or -1. */
    void postShortAtMostZero() {
        if (isConstant()
                || weights.size() > 2
                || !weights.values().stream().allMatch(weight -> weight.abs().equals(BigInteger.ONE))) {
            postAtMostZero();
            return;
        }
        long[] signs = weights();
        IntVar[] terms = variables();
        if (terms.length == 2 && signs[0] != signs[1]) {
            int smaller = signs[0] > 0 ? 0 : 1;
            Comparison.atLeast(terms[1 - smaller], terms[smaller], -rest()).impose();
            return;
        }
        IntVar total = terms[0];
        if (terms.length == 2) {
            total = store.variable(Domain.ALL);
            store.post(new Plus(terms[0], terms[1], total));
        }
        total.within(signs[0] > 0 ? BoundArithmetic.INF : -rest(), signs[0] > 0 ? rest() : BoundArithmetic.SUP);
    }

    /** In 3x + 6y - z = 0, z is a multiple of 3. */
    private void postMultiples() {
        List<BigInteger> all = List.copyOf(weights.values());
        IntVar[] terms = variables();
        BigInteger[] after = new BigInteger[terms.length + 1];
        after[terms.length] = BigInteger.ZERO;
        for (int i = terms.length - 1; i >= 0; i--) {
            after[i] = after[i + 1].gcd(all.get(i));
        }
        BigInteger before = BigInteger.ZERO;
        for (int i = 0; i < terms.length; i++) {
            long step = BoundArithmetic.exact(before.gcd(after[i + 1]));
            if (step > 1) {
                store.post(new NonLinear(Operation.TIMES, store.constant(step), store.variable(Domain.ALL), terms[i]));
            }
            before = before.gcd(all.get(i));
        }
    }

    private long[] weights() {
        return weights.values().stream().mapToLong(BoundArithmetic::exact).toArray();
    }

    private IntVar[] variables() {
        return weights.keySet().toArray(new IntVar[0]);
    }

    /** The constant, moved to the other side. */
    private long rest() {
        return BoundArithmetic.exact(constant.negate());
    }
}
