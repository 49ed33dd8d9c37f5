package org.pencilmark.fd;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The integer functions that are not linear. */
public enum Operation {
    TIMES,
    /** Rounds towards zero. */
    QUOTIENT,
    /** Rounds down. */
    FLOOR_QUOTIENT,
    /** Has the sign of the divisor. */
    MODULO,
    /** Has the sign of the dividend. */
    REMAINDER,
    POWER,
    MIN,
    MAX,
    /** Of the first operand; the second is the same variable. */
    ABS,
    /** The position of the highest 1 bit of a positive number. Like the next three, it has one operand. */
    HIGHEST_BIT,
    LOWEST_BIT,
    BIT_COUNT,
    NOT,
    AND,
    OR,
    XOR,
    /** By a negative amount, it shifts right. */
    SHIFT_LEFT,
    SHIFT_RIGHT;

    /** Larger results would take all memory. */
    private static final long MOST_BITS = 1 << 26;

    public boolean isDivision() {
        return this == QUOTIENT || this == FLOOR_QUOTIENT || this == MODULO || this == REMAINDER;
    }

    public boolean isUnary() {
        return this == ABS || this == NOT || this == HIGHEST_BIT || this == LOWEST_BIT || this == BIT_COUNT;
    }

    /** The least first operand for which the function is defined. */
    public long leastOperand() {
        return this == HIGHEST_BIT || this == LOWEST_BIT ? 1 : this == BIT_COUNT ? 0 : BoundArithmetic.INF;
    }

    /**
     * The exact result; null where the function is undefined.
     *
     * @throws ArithmeticException if the result is too large to compute
     */
    public @Nullable BigInteger apply(BigInteger x, BigInteger y) {
        if ((isDivision() && y.signum() == 0) || x.signum() < leastOperand()) {
            return null;
        }
        return switch (this) {
            case TIMES -> x.multiply(y);
            case QUOTIENT -> x.divide(y);
            case FLOOR_QUOTIENT -> x.subtract(modulo(x, y)).divide(y);
            case MODULO -> modulo(x, y);
            case REMAINDER -> x.remainder(y);
            case POWER -> power(x, y);
            case MIN -> x.min(y);
            case MAX -> x.max(y);
            case ABS -> x.abs();
            case HIGHEST_BIT -> BigInteger.valueOf(x.bitLength() - 1L);
            case LOWEST_BIT -> BigInteger.valueOf(x.getLowestSetBit());
            case BIT_COUNT -> BigInteger.valueOf(x.bitCount());
            case NOT -> x.not();
            case AND -> x.and(y);
            case OR -> x.or(y);
            case XOR -> x.xor(y);
            case SHIFT_LEFT -> shift(x, y);
            case SHIFT_RIGHT -> shift(x, y.negate());
        };
    }

    /** Whether the function is defined for these values. */
    boolean isDefined(long x, long y) {
        return isDivision() ? y != 0 : this == POWER ? y >= 0 || Math.abs(x) == 1 : x >= leastOperand();
    }

    /** Where it is defined: the result, or infinity if that is beyond all domains. */
    long apply(long x, long y) {
        return switch (this) {
            case TIMES -> BoundArithmetic.times(x, y);
            case QUOTIENT -> x / y;
            case FLOOR_QUOTIENT -> Math.floorDiv(x, y);
            case MODULO -> Math.floorMod(x, y);
            case REMAINDER -> x % y;
            case POWER -> BoundArithmetic.power(x, Math.abs(y));
            case MIN -> Math.min(x, y);
            case MAX -> Math.max(x, y);
            case ABS -> Math.abs(x);
            case HIGHEST_BIT -> Long.SIZE - 1L - Long.numberOfLeadingZeros(x);
            case LOWEST_BIT -> Long.numberOfTrailingZeros(x);
            case BIT_COUNT -> Long.bitCount(x);
            case NOT -> BoundArithmetic.add(-x, -1);
            case AND -> BoundArithmetic.add(x & y, 0);
            case OR -> x | y;
            case XOR -> BoundArithmetic.add(x ^ y, 0);
            case SHIFT_LEFT -> shift(x, y);
            case SHIFT_RIGHT -> shift(x, -y);
        };
    }

    private static long shift(long x, long left) {
        return left < 0
                ? x >> Math.min(-left, Long.SIZE - 1)
                : BoundArithmetic.times(x, BoundArithmetic.power(2, left));
    }

    private static BigInteger shift(BigInteger x, BigInteger left) {
        if (x.signum() != 0 && left.compareTo(BigInteger.valueOf(MOST_BITS)) > 0) {
            throw new ArithmeticException("the shift is too large");
        }
        return x.shiftLeft(left.max(BigInteger.valueOf(-x.bitLength())).intValue());
    }

    private static BigInteger modulo(BigInteger x, BigInteger y) {
        BigInteger remainder = x.remainder(y);
        return remainder.signum() * y.signum() < 0 ? remainder.add(y) : remainder;
    }

    private static @Nullable BigInteger power(BigInteger x, BigInteger y) {
        if (x.abs().equals(BigInteger.ONE)) {
            return y.testBit(0) ? x : BigInteger.ONE;
        }
        if (y.signum() < 0) {
            return null;
        }
        if (x.signum() == 0) {
            return y.signum() == 0 ? BigInteger.ONE : x;
        }
        if (y.multiply(BigInteger.valueOf(x.bitLength())).compareTo(BigInteger.valueOf(MOST_BITS)) > 0) {
            throw new ArithmeticException("the power is too large");
        }
        return x.pow(y.intValue());
    }
}
