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
    ABS;

    /** Larger results would take all memory. */
    private static final long MOST_BITS = 1 << 26;

    public boolean isDivision() {
        return this == QUOTIENT || this == FLOOR_QUOTIENT || this == MODULO || this == REMAINDER;
    }

    /**
     * The exact result; null where the function is undefined.
     *
     * @throws ArithmeticException if the result is too large to compute
     */
    public @Nullable BigInteger apply(BigInteger x, BigInteger y) {
        if (isDivision() && y.signum() == 0) {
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
        };
    }

    /** Whether the function is defined for these values. */
    boolean isDefined(long x, long y) {
        return isDivision() ? y != 0 : this != POWER || y >= 0 || Math.abs(x) == 1;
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
        };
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
