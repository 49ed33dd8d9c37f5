package org.pencilmark.fd;

import static org.pencilmark.fd.BoundArithmetic.INF;
import static org.pencilmark.fd.BoundArithmetic.SUP;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * z = x op y. Interval arithmetic in constant time; and once a single operand of a division or a power is open, values
 * without a result in z are shaved off its ends. The operations on bits wait for their operands.
 */
public final class NonLinear extends Propagator {
    private static final int MOST_SHAVED = 1000;

    private final Operation operation;
    private final IntVar x;
    private final IntVar y;
    private final IntVar z;

    public NonLinear(Operation operation, IntVar x, IntVar y, IntVar z) {
        super(Event.DOMAIN, false, operation.isUnary() ? new IntVar[] {x, z} : new IntVar[] {x, y, z});
        this.operation = operation;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    boolean propagate() {
        if (x.isFixed() && y.isFixed()) {
            Failure.unless(operation.isDefined(x.min(), y.min()));
            z.fixToResult(operation.apply(x.min(), y.min()));
            return true;
        }
        IntVar copied = copiedOperand();
        if (copied != null) {
            store().unite(z, copied);
            return true;
        }
        if (operation.isDivision()) {
            y.remove(0);
        }
        switch (operation) {
            case TIMES -> {
                return times();
            }
            case SHIFT_LEFT, SHIFT_RIGHT -> {
                return shift();
            }
            case QUOTIENT, FLOOR_QUOTIENT -> quotient();
            case MODULO, REMAINDER -> remainder();
            case POWER -> power();
            case MIN, MAX -> extreme(operation == Operation.MAX);
            case ABS -> abs();
            default -> x.within(operation.leastOperand(), SUP);
        }
        if ((operation.isDivision() || operation == Operation.POWER) && (x.isFixed() || y.isFixed() || x.isSame(y))) {
            shave(x.isFixed() ? y : x);
        }
        return false;
    }

    /** The operand that the result is sure to equal, as in x * 1, in the cases that SWI-Prolog sees. */
    private @Nullable IntVar copiedOperand() {
        boolean eitherFixed = x.isFixed() || y.isFixed();
        return switch (operation) {
            case TIMES -> is(y, 1) || is(x, 0) ? x : is(x, 1) || is(y, 0) ? y : null;
            case QUOTIENT, FLOOR_QUOTIENT, POWER -> is(y, 1) ? x : null;
            case MODULO, REMAINDER -> y.isFixed() && x.min() >= 0 && x.max() < y.min() ? x : null;
            case MAX -> x.min() > y.max() ? x : eitherFixed && y.min() > x.max() ? y : null;
            case MIN -> x.max() < y.min() ? x : eitherFixed && y.max() < x.min() ? y : null;
            case SHIFT_LEFT, SHIFT_RIGHT -> is(y, 0) ? x : null;
            default -> null;
        };
    }

    private static boolean is(IntVar variable, long value) {
        return variable.isFixed() && variable.min() == value;
    }

    /** By a known amount, it is a product or a quotient. */
    private boolean shift() {
        if (!y.isFixed() || Math.abs(y.min()) >= Long.SIZE - 1) {
            return false;
        }
        boolean left = (operation == Operation.SHIFT_LEFT) == (y.min() > 0);
        IntVar factor = store().constant(1L << Math.abs(y.min()));
        return replaceBy(new NonLinear(left ? Operation.TIMES : Operation.FLOOR_QUOTIENT, x, factor, z));
    }

    private boolean supports(long a, long b) {
        if (!operation.isDefined(a, b)) {
            return false;
        }
        // For a remainder, SWI-Prolog does not look at the gaps in the result's domain.
        long result = operation.apply(a, b);
        return operation == Operation.MODULO
                ? result >= z.min() && result <= z.max()
                : z.domain().contains(result);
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

    private boolean times() {
        if (x.isSame(y)) {
            return replaceBy(new NonLinear(Operation.POWER, x, store().constant(2), z));
        }
        if (x.isFixed() || y.isFixed()) {
            long factor = (x.isFixed() ? x : y).min();
            IntVar open = x.isFixed() ? y : x;
            z.restrict(open.domain().times(factor));
            open.restrict(z.domain().dividedBy(factor));
            return false;
        }
        z.restrict(corners(x.domain(), y.domain(), BoundArithmetic::times, BoundArithmetic::times));
        if (!z.domain().contains(0)) {
            x.remove(0);
            y.remove(0);
        }
        factor(x, y);
        factor(y, x);
        return false;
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
        supply(x, y);
        supply(y, x);
    }

    /**
     * If the other operand cannot be the result, this one is. SWI-Prolog sees that only when both are known; the
     * exception for an infinite domain changes no order of labeling.
     */
    private void supply(IntVar operand, IntVar other) {
        if (((other.isFixed() && z.isFixed()) || !operand.domain().isFinite())
                && other.domain().intersect(z.domain()).isEmpty()) {
            operand.restrict(z.domain());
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
