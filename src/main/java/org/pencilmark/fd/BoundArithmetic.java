package org.pencilmark.fd;

import java.math.BigInteger;

/**
 * Arithmetic on bounds, where the least and the greatest long stand for infinity. A bound that overflows becomes
 * infinite, and {@link IntVar#within} ignores an infinite bound: an overflow can lose pruning, but never a solution.
 */
public final class BoundArithmetic {
    public static final long INF = Long.MIN_VALUE;
    public static final long SUP = Long.MAX_VALUE;

    private BoundArithmetic() {}

    public static boolean isFinite(long bound) {
        return bound != INF && bound != SUP;
    }

    /**
     * The value as a member of a domain.
     *
     * @throws ArithmeticException if no domain can hold it
     */
    public static long exact(BigInteger value) {
        if (!fits(value)) {
            throw new ArithmeticException("beyond the range of a finite-domain variable");
        }
        return value.longValue();
    }

    /** The range is symmetric, so that a domain can always be negated. */
    public static boolean fits(BigInteger value) {
        return value.bitLength() < Long.SIZE && value.longValue() > -SUP && value.longValue() < SUP;
    }

    static long negate(long a) {
        return a == INF ? SUP : a == SUP ? INF : -a;
    }

    static long abs(long a) {
        return a < 0 ? negate(a) : a;
    }

    /** Not for two infinities of opposite sign. */
    static long add(long a, long b) {
        if (!isFinite(a) || !isFinite(b)) {
            return isFinite(a) ? b : a;
        }
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0 || sum == -SUP ? (a < 0 ? INF : SUP) : sum;
    }

    static long times(long a, long b) {
        if (a == 0 || b == 0) {
            return 0;
        }
        long product = a * b;
        boolean fits = isFinite(a) && isFinite(b) && Math.multiplyHigh(a, b) == product >> 63 && product > -SUP;
        return fits ? product : (a < 0) == (b < 0) ? SUP : INF;
    }

    /** For an exponent of at least 0. */
    static long power(long base, long exponent) {
        if (base >= -1 && base <= 1) {
            return exponent == 0 ? 1 : exponent % 2 == 0 ? base * base : base;
        }
        long result = 1;
        for (long i = 0; i < exponent && isFinite(result); i++) {
            result = times(result, abs(base));
        }
        return base < 0 && exponent % 2 == 1 ? negate(result) : result;
    }

    /** Rounds down. The divisor is not 0; a finite number over infinity is 0. */
    static long floorDivide(long a, long b) {
        return !isFinite(a) ? times(a, b) : isFinite(b) ? Math.floorDiv(a, b) : 0;
    }

    static long ceilDivide(long a, long b) {
        return negate(floorDivide(negate(a), b));
    }
}
