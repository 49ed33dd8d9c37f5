package org.pencilmark.prolog.term;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer of any size. */
@SuppressWarnings({"serial", "deprecation"}) // The constructor has no replacement for subclasses.
public final class Int extends alice.tuprolog.Long {
    /** Only if the value does not fit a long. */
    private final @Nullable BigInteger large;

    public Int(long value) {
        super(value);
        large = null;
    }

    private Int(BigInteger value) {
        super(value.signum() < 0 ? Long.MIN_VALUE : Long.MAX_VALUE);
        large = value;
    }

    public static Int from(BigInteger value) {
        return value.bitLength() < Long.SIZE ? new Int(value.longValue()) : new Int(value);
    }

    /** Whether {@code longValue} is exact. Otherwise it is the nearest long. */
    public boolean isSmall() {
        return large == null;
    }

    public BigInteger big() {
        return large != null ? large : BigInteger.valueOf(longValue());
    }

    public double toDouble() {
        return large != null ? large.doubleValue() : (double) longValue();
    }

    public int compareWith(Int other) {
        return isSmall() && other.isSmall()
                ? Long.compare(longValue(), other.longValue())
                : big().compareTo(other.big());
    }

    @Override
    public String toString() {
        return large != null ? large.toString() : Long.toString(longValue());
    }
}
