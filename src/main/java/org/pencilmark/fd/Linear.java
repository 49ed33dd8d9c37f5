package org.pencilmark.fd;

import static org.pencilmark.fd.BoundArithmetic.INF;
import static org.pencilmark.fd.BoundArithmetic.SUP;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A weighted sum stands in a relation to a constant. Bounds reasoning in linear time, and exact once one variable is left.
 * A short equation with two open terms of weight 1 also passes on the gaps in their domains.
 */
public sealed class Linear extends Propagator permits ScalarProduct {
    /** How the sum compares with the constant. */
    public enum Relation {
        EQUAL,
        UNEQUAL,
        AT_MOST
    }

    final long[] weights;
    final Relation relation;
    final long constant;

    /** A term beyond this counts as infinite, so that no sum of terms overflows. */
    private final long greatestTerm;

    /** No weight is 0. */
    public Linear(long[] weights, IntVar[] vars, Relation relation, long constant) {
        super(relation == Relation.UNEQUAL ? Event.FIXED : Event.BOUNDS, false, vars);
        this.weights = weights;
        this.relation = relation;
        this.constant = constant;
        greatestTerm = SUP / (vars.length + 2);
    }

    @Override
    boolean propagate() {
        int open = soleOpen();
        if (open >= 0) {
            Domain allowed = solutionsFor(open);
            if (allowed == null) {
                throw new ArithmeticException("the solution is beyond the range of a finite-domain variable");
            }
            vars[open].restrict(allowed);
            return true;
        }
        if (vars.length == 0) {
            Failure.unless(holdsForZero(Long.signum(constant)));
            return true;
        }
        if (relation == Relation.UNEQUAL) {
            return false;
        }
        prune(1);
        if (relation == Relation.AT_MOST) {
            return BoundArithmetic.negate(leastSum(-1)) <= constant;
        }
        prune(-1);
        pruneEquation();
        return false;
    }

    /** The one variable that is not fixed, though it may stand in several places; any if all are; else -1. */
    private int soleOpen() {
        int open = -1;
        for (int i = 0; i < vars.length; i++) {
            if (!vars[i].isFixed()) {
                if (open >= 0 && !vars[open].isSame(vars[i])) {
                    return -1;
                }
                open = i;
            }
        }
        return open >= 0 ? open : vars.length - 1;
    }

    /** Exactly the values of that variable for which the constraint holds; null if they lie beyond all domains. */
    private @Nullable Domain solutionsFor(int open) {
        long weight = 0;
        long rest = constant;
        for (int i = 0; i < vars.length && BoundArithmetic.isFinite(rest) && BoundArithmetic.isFinite(weight); i++) {
            if (vars[i].isSame(vars[open])) {
                weight = BoundArithmetic.add(weight, weights[i]);
            } else {
                rest = BoundArithmetic.add(rest, BoundArithmetic.times(-weights[i], vars[i].min()));
            }
        }
        if (!BoundArithmetic.isFinite(rest) || !BoundArithmetic.isFinite(weight)) {
            return solutionsAfterOverflow(open);
        }
        return weight == 0
                ? holdsForZero(Long.signum(rest)) ? Domain.ALL : Domain.EMPTY
                : solutions(weight > 0, Math.floorDiv(rest, weight), rest % weight == 0);
    }

    private @Nullable Domain solutionsAfterOverflow(int open) {
        BigInteger weight = BigInteger.ZERO;
        BigInteger rest = BigInteger.valueOf(constant);
        for (int i = 0; i < vars.length; i++) {
            BigInteger own = BigInteger.valueOf(weights[i]);
            if (vars[i].isSame(vars[open])) {
                weight = weight.add(own);
            } else {
                rest = rest.subtract(own.multiply(BigInteger.valueOf(vars[i].min())));
            }
        }
        if (weight.signum() == 0) {
            return holdsForZero(rest.signum()) ? Domain.ALL : Domain.EMPTY;
        }
        BigInteger floor = new BigDecimal(rest)
                .divide(new BigDecimal(weight), RoundingMode.FLOOR)
                .toBigInteger();
        if (BoundArithmetic.fits(floor)) {
            return solutions(
                    weight.signum() > 0,
                    floor.longValue(),
                    floor.multiply(weight).equals(rest));
        }
        boolean holds = holdsForZero(rest.signum());
        boolean unbounded = floor.signum() > 0 ? vars[open].max() == SUP : vars[open].min() == INF;
        return holds ? Domain.ALL : unbounded ? null : Domain.EMPTY;
    }

    /** The solutions of weight * x ? rest, given rest / weight rounded down and whether that is exact. */
    private Domain solutions(boolean positiveWeight, long floor, boolean exact) {
        return switch (relation) {
            case EQUAL -> exact ? Domain.range(floor, floor) : Domain.EMPTY;
            case UNEQUAL -> exact ? Domain.ALL.without(floor) : Domain.ALL;
            case AT_MOST -> positiveWeight ? Domain.range(INF, floor) : Domain.range(exact ? floor : floor + 1, SUP);
        };
    }

    /** Whether 0 stands in the relation to a number of this sign. */
    private boolean holdsForZero(int sign) {
        return switch (relation) {
            case EQUAL -> sign == 0;
            case UNEQUAL -> sign != 0;
            case AT_MOST -> sign >= 0;
        };
    }

    /** Enforces sign * sum =< sign * constant. */
    private void prune(int sign) {
        long sum = 0;
        int unbounded = -1;
        for (int i = 0; i < vars.length; i++) {
            long least = leastTerm(i, sign);
            if (least != INF) {
                sum += least;
            } else if (unbounded >= 0) {
                return;
            } else {
                unbounded = i;
            }
        }
        long slack = BoundArithmetic.add(sign * constant, -sum);
        Failure.unless(unbounded >= 0 || slack >= 0);
        // If a variable stands twice, pruning one place moves the other's term, which only weakens what follows.
        for (int i = 0; i < vars.length; i++) {
            if (unbounded < 0 || i == unbounded) {
                long most = i == unbounded ? slack : BoundArithmetic.add(slack, leastTerm(i, sign));
                long weight = sign * weights[i];
                vars[i].within(
                        weight > 0 ? INF : BoundArithmetic.ceilDivide(most, weight),
                        weight > 0 ? BoundArithmetic.floorDivide(most, weight) : SUP);
            }
        }
    }

    private long leastTerm(int i, int sign) {
        long weight = sign * weights[i];
        long term = BoundArithmetic.times(weight, weight > 0 ? vars[i].min() : vars[i].max());
        return term < -greatestTerm ? INF : Math.min(term, greatestTerm);
    }

    private long leastSum(int sign) {
        long sum = 0;
        for (int i = 0; i < vars.length && sum != INF; i++) {
            sum = BoundArithmetic.add(leastTerm(i, sign), sum);
        }
        return sum;
    }

    /** The open terms must be able to make up the rest by their common divisor, and two unit terms mirror each other. */
    private void pruneEquation() {
        long rest = constant;
        long divisor = 0;
        int open = 0;
        int first = 0;
        int second = 0;
        for (int i = 0; i < vars.length && BoundArithmetic.isFinite(rest); i++) {
            if (vars[i].isFixed()) {
                rest = BoundArithmetic.add(rest, BoundArithmetic.times(-weights[i], vars[i].min()));
            } else {
                divisor = commonDivisor(divisor, Math.abs(weights[i]));
                open++;
                first = second;
                second = i;
            }
        }
        if (!BoundArithmetic.isFinite(rest) || open < 2) {
            return;
        }
        Failure.unless(rest % divisor == 0);
        if (open == 2 && vars.length <= 3 && Math.abs(weights[first]) == 1 && Math.abs(weights[second]) == 1) {
            mirror(first, second, rest);
            mirror(second, first, rest);
        }
    }

    private void mirror(int from, int to, long rest) {
        Domain term = (weights[from] > 0 ? vars[from].domain().negate() : vars[from].domain()).shift(rest);
        vars[to].restrict(weights[to] > 0 ? term : term.negate());
    }

    private static long commonDivisor(long a, long b) {
        return b == 0 ? a : commonDivisor(b, a % b);
    }
}
