package org.pencilmark.prolog.clp;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import org.pencilmark.fd.BoundArithmetic;
import org.pencilmark.fd.Domain;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Linear;
import org.pencilmark.fd.Store;

/** A constant plus weighted variables, exact until it is turned into a propagator. */
final class LinearSum {
    private final Store store;
    private final Map<IntVar, BigInteger> weights = new LinkedHashMap<>();
    private BigInteger constant = BigInteger.ZERO;

    LinearSum(Store store) {
        this.store = store;
    }

    LinearSum plus(BigInteger value) {
        constant = constant.add(value);
        return this;
    }

    LinearSum plus(long value) {
        return plus(BigInteger.valueOf(value));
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

    LinearSum plus(long weight, IntVar variable) {
        return plus(BigInteger.valueOf(weight), variable);
    }

    LinearSum plus(BigInteger factor, LinearSum other) {
        other.weights.forEach((variable, weight) -> plus(weight.multiply(factor), variable));
        return plus(other.constant.multiply(factor));
    }

    LinearSum negated() {
        return new LinearSum(store).plus(BigInteger.ONE.negate(), this);
    }

    boolean isConstant() {
        return weights.isEmpty();
    }

    BigInteger constant() {
        return constant;
    }

    /** The condition that this sum stands in the relation to 0. */
    Linear compared(Linear.Relation relation) {
        return new Linear(
                weights.values().stream().mapToLong(BoundArithmetic::exact).toArray(),
                weights.keySet().toArray(new IntVar[0]),
                relation,
                isConstant() ? -constant.signum() : BoundArithmetic.exact(constant.negate()));
    }

    /** A variable that equals this sum. */
    IntVar toVariable() {
        if (isConstant()) {
            return store.constant(BoundArithmetic.exact(constant));
        }
        if (constant.signum() == 0 && weights.size() == 1 && weights.containsValue(BigInteger.ONE)) {
            return weights.keySet().iterator().next();
        }
        IntVar total = store.variable(Domain.ALL);
        store.post(negated().plus(1, total).compared(Linear.Relation.EQUAL).wokenByGaps());
        return total;
    }
}
