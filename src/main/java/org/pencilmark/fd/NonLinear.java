package org.pencilmark.fd;

import static org.pencilmark.fd.BoundArithmetic.INF;
import static org.pencilmark.fd.BoundArithmetic.SUP;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * z = x op y. Interval arithmetic in constant time; and once a single operand is open, values without a result in z are
 * shaved off its ends.
 */
public final class NonLinear extends Propagator {
    private static final int MOST_SHAVED = 1000;

    private final Operation operation;
    private final IntVar x;
    private final IntVar y;
    private final IntVar z;

    public NonLinear(Operation operation, IntVar x, IntVar y, IntVar z) {
        super(Event.DOMAIN, false, x, y, z);
        this.operation = operation;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    boolean propagate() {
        if (x.isFixed() && y.isFixed()) {
            Failure.unless(supports(x.min(), y.min()));
            long result = operation.apply(x.min(), y.min());
            if (!BoundArithmetic.isFinite(result)) {
                throw new ArithmeticException("the result is beyond the range of a finite-domain variable");
            }
            z.fix(result);
            return true;
        }
        if (operation.isDivision()) {
            y.remove(0);
        }
        switch (operation) {
            case TIMES -> times();
            case QUOTIENT, FLOOR_QUOTIENT -> quotient();
            case MODULO, REMAINDER -> remainder();
            case POWER -> power();
            case MIN, MAX -> extreme(operation == Operation.MAX);
            case ABS -> abs();
        }
        if (x.isFixed() || y.isFixed() || x.isSame(y)) {
            shave(x.isFixed() ? y : x);
        }
        return false;
    }

    private boolean supports(long a, long b) {
        return operation.isDefined(a, b) && z.domain().contains(operation.apply(a, b));
    }

    private void shave(IntVar open) {
        LongPredicate supported = value -> supports(x.isSame(open) ? value : x.min(), y.isSame(open) ? value : y.min());
        for (int i = 0; i < MOST_SHAVED && open.min() != INF && !supported.test(open.min()); i++) {
            open.remove(open.min());
        }
        for (int i = 0; i < MOST_SHAVED && open.max() != SUP && !supported.test(open.max()); i++) {
            open.remove(open.max());
        }
    }

    private void times() {
        if (x.isSame(y)) {
            fixedPower(2);
            return;
        }
        z.restrict(corners(x.domain(), y.domain(), BoundArithmetic::times, BoundArithmetic::times));
        if (!z.domain().contains(0)) {
            x.remove(0);
            y.remove(0);
        }
        factor(x, y);
        factor(y, x);
    }

    private void factor(IntVar wanted, IntVar other) {
        if (!other.domain().contains(0) || !z.domain().contains(0)) {
            wanted.restrict(
                    bySign(z.domain(), other.domain(), BoundArithmetic::ceilDivide, BoundArithmetic::floorDivide));
        }
    }

    private void quotient() {
        boolean floor = operation == Operation.FLOOR_QUOTIENT;
        LongBinaryOperator divide = (a, b) -> {
            if (BoundArithmetic.isFinite(a) && !BoundArithmetic.isFinite(b)) {
                return floor && BoundArithmetic.times(a, b) < 0 ? -1 : 0;
            }
            return floor || BoundArithmetic.times(a, b) >= 0
                    ? BoundArithmetic.floorDivide(a, b)
                    : BoundArithmetic.ceilDivide(a, b);
        };
        z.restrict(bySign(x.domain(), y.domain(), divide, divide));
        Domain product = corners(z.domain(), y.domain(), BoundArithmetic::times, BoundArithmetic::times);
        long greatestRemainder = BoundArithmetic.add(magnitude(y), -1);
        x.within(
                product.min() == INF
                        ? INF
                        : BoundArithmetic.add(product.min(), BoundArithmetic.negate(greatestRemainder)),
                product.max() == SUP ? SUP : BoundArithmetic.add(product.max(), greatestRemainder));
    }

    private void remainder() {
        IntVar signed = operation == Operation.MODULO ? y : x;
        long greatestRemainder = BoundArithmetic.add(magnitude(y), -1);
        z.within(
                signed.min() >= 0 ? 0 : BoundArithmetic.negate(greatestRemainder),
                signed.max() <= 0 ? 0 : greatestRemainder);
        if (operation == Operation.REMAINDER || (x.min() >= 0 && y.min() > 0)) {
            z.within(Math.min(0, x.min()), Math.max(0, x.max()));
        }
        if (operation == Operation.MODULO && z.min() > 0) {
            y.within(z.min() + 1, SUP);
        }
    }

    private void power() {
        if (magnitude(x) > 1 && !x.domain().contains(1) && !x.domain().contains(-1)) {
            y.within(0, SUP);
        }
        if (y.isFixed() && y.min() > 0) {
            fixedPower(y.min());
            return;
        }
        long greatest = Math.max(1, BoundArithmetic.power(magnitude(x), Math.max(0, y.max())));
        z.within(
                x.min() >= 1
                        ? BoundArithmetic.power(x.min(), Math.max(0, y.min()))
                        : x.min() == 0 ? 0 : BoundArithmetic.negate(greatest),
                greatest);
        if (x.min() > 1 && z.max() != SUP) {
            y.within(0, greatestWhere(Long.SIZE, exponent -> BoundArithmetic.power(x.min(), exponent) <= z.max()));
        }
    }

    private void fixedPower(long exponent) {
        LongUnaryOperator floorRoot = value ->
                value == SUP ? SUP : greatestWhere(value, root -> BoundArithmetic.power(root, exponent) <= value);
        LongUnaryOperator ceilRoot = value -> value <= 0 ? 0 : floorRoot.applyAsLong(value - 1) + 1;
        if (exponent % 2 == 0) {
            Domain absoluteValues = absoluteValues(x.domain());
            z.within(
                    BoundArithmetic.power(absoluteValues.min(), exponent),
                    BoundArithmetic.power(absoluteValues.max(), exponent));
            z.within(0, SUP);
            Domain roots = Domain.range(ceilRoot.applyAsLong(z.min()), floorRoot.applyAsLong(z.max()));
            x.restrict(roots.union(roots.negate()));
        } else {
            z.within(BoundArithmetic.power(x.min(), exponent), BoundArithmetic.power(x.max(), exponent));
            x.within(
                    z.min() < 0
                            ? BoundArithmetic.negate(floorRoot.applyAsLong(BoundArithmetic.negate(z.min())))
                            : ceilRoot.applyAsLong(z.min()),
                    z.max() < 0 ? -ceilRoot.applyAsLong(-z.max()) : floorRoot.applyAsLong(z.max()));
        }
    }

    /** Bisects 0 to {@code most} for the last number that passes; 0 is taken to. */
    private static long greatestWhere(long most, LongPredicate passes) {
        long low = 0;
        for (long high = most; low < high; ) {
            long middle = high - (high - low) / 2;
            if (passes.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private void extreme(boolean greater) {
        LongBinaryOperator pick = greater ? Math::max : Math::min;
        z.within(pick.applyAsLong(x.min(), y.min()), pick.applyAsLong(x.max(), y.max()));
        for (IntVar operand : List.of(x, y)) {
            operand.within(greater ? INF : z.min(), greater ? z.max() : SUP);
        }
        if (x.domain().intersect(z.domain()).isEmpty()) {
            y.restrict(z.domain());
        } else if (y.domain().intersect(z.domain()).isEmpty()) {
            x.restrict(z.domain());
        }
    }

    private void abs() {
        z.restrict(absoluteValues(x.domain()));
        x.restrict(z.domain().union(z.domain().negate()));
    }

    private static Domain absoluteValues(Domain values) {
        return values.union(values.negate()).intersect(Domain.range(0, SUP));
    }

    private static long magnitude(IntVar variable) {
        return Math.max(BoundArithmetic.abs(variable.min()), BoundArithmetic.abs(variable.max()));
    }

    /** The range of a function that is monotone in each operand while the second keeps its sign. 0 is left out. */
    private static Domain bySign(Domain first, Domain second, LongBinaryOperator low, LongBinaryOperator high) {
        Domain both = corners(first, second.intersect(Domain.range(1, SUP)), low, high)
                .union(corners(first, second.intersect(Domain.range(INF, -1)), low, high));
        return both.isEmpty() ? both : Domain.range(both.min(), both.max());
    }

    private static Domain corners(Domain first, Domain second, LongBinaryOperator low, LongBinaryOperator high) {
        if (second.isEmpty()) {
            return second;
        }
        long least = SUP;
        long greatest = INF;
        for (long a : new long[] {first.min(), first.max()}) {
            for (long b : new long[] {second.min(), second.max()}) {
                least = Math.min(least, low.applyAsLong(a, b));
                greatest = Math.max(greatest, high.applyAsLong(a, b));
            }
        }
        return Domain.range(least == SUP ? INF : least, greatest == INF ? SUP : greatest);
    }
}
