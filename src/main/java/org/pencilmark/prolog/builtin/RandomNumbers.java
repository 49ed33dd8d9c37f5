package org.pencilmark.prolog.builtin;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.engine.Database;

/**
 * The Mersenne Twister MT19937, seeded and read as SWI-Prolog does it. A program that calls {@code set_random(seed(N))}
 * therefore draws the same numbers here as there.
 */
final class RandomNumbers {
    private static final int WORDS = 624;
    private static final int SHIFT = 397;
    private static final int STATE_BITS = 19_937;
    private static final int DISCARDED_AT_START = 2000;
    private static final int DOUBLE_BITS = 53;

    private final Database database;
    private final int[] state = new int[WORDS];
    private int position;

    /** A seed that is not yet spread over the state. That takes milliseconds, and most programs draw no number. */
    private @Nullable BigInteger waitingSeed;

    RandomNumbers(Database database, long seed) {
        this.database = database;
        setSeed(seed);
    }

    void setSeed(long seed) {
        waitingSeed = new BigInteger(Long.toUnsignedString(seed));
    }

    /** From 0 up to a positive limit, which is left out. */
    BigInteger below(BigInteger limit) {
        int length = limit.subtract(BigInteger.ONE).bitLength();
        BigInteger drawn = bits(length);
        while (drawn.compareTo(limit) >= 0) {
            drawn = bits(length);
        }
        return drawn;
    }

    /** Between 0 and 1, and neither. */
    double fraction() {
        BigInteger drawn = bits(Long.SIZE);
        // Cutting off the last bits, where a conversion would round, keeps the result below 1.
        int excess = Math.max(drawn.bitLength() - DOUBLE_BITS, 0);
        return drawn.signum() == 0
                ? fraction()
                : Math.scalb(drawn.shiftRight(excess).doubleValue(), excess - Long.SIZE);
    }

    private BigInteger bits(int length) {
        // Taking a number changes what later queries get, as an assert does.
        database.noteChange();
        if (waitingSeed != null) {
            start(waitingSeed);
            waitingSeed = null;
        }
        BigInteger drawn = BigInteger.ZERO;
        for (int done = 0; done < length; done += Integer.SIZE) {
            long mask = (1L << Math.min(length - done, Integer.SIZE)) - 1;
            drawn = drawn.or(BigInteger.valueOf(next() & mask).shiftLeft(done));
        }
        return drawn;
    }

    /** A power modulo a prime spreads even a small seed over all the bits. */
    private void start(BigInteger seed) {
        BigInteger prime = BigInteger.ONE.shiftLeft(STATE_BITS).subtract(BigInteger.valueOf(20_023));
        BigInteger base = seed.add(BigInteger.TWO);
        BigInteger spread = base.modPow(BigInteger.valueOf(0x40118124), prime);
        state[0] = spread.testBit(STATE_BITS - 1) ? Integer.MIN_VALUE : 0;
        for (int i = 1; i < WORDS; i++) {
            state[i] = spread.shiftRight((i - 1) * Integer.SIZE).intValue();
        }
        position = 0;
        for (int i = 0; i < DISCARDED_AT_START; i++) {
            next();
        }
    }

    /** Hands out one word, tempered, and puts the word of the next round in its place. */
    private int next() {
        int word = state[position];
        int following = (position + 1) % WORDS;
        int joined = (word & Integer.MIN_VALUE) | (state[following] & Integer.MAX_VALUE);
        state[position] = state[(position + SHIFT) % WORDS] ^ (joined >>> 1) ^ ((joined & 1) == 0 ? 0 : 0x9908b0df);
        position = following;
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return word ^ (word >>> 18);
    }
}
