package org.pencilmark.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.pencilmark.puzzle.PencilmarkException;

/** Sets of small numbers as arrays of words. No operation changes its arguments, and a missing word counts as 0. */
public final class Bits {
    public static final long[] NONE = {};

    private Bits() {}

    public static long[] sizedFor(int numbers) {
        return new long[(numbers + 63) >>> 6];
    }

    /** Unlike the others, this changes its argument: it is for filling a new array. */
    public static void set(long[] words, int number) {
        words[number >>> 6] |= 1L << number;
    }

    public static long[] of(int[] numbers) {
        int greatest = -1;
        for (int number : numbers) {
            greatest = Math.max(greatest, number);
        }
        return of(numbers, greatest + 1);
    }

    /** With room for all the numbers below a limit. */
    public static long[] of(int[] numbers, int limit) {
        long[] words = sizedFor(limit);
        for (int number : numbers) {
            set(words, number);
        }
        return words;
    }

    public static long[] of(int number) {
        long[] words = sizedFor(number + 1);
        set(words, number);
        return words;
    }

    /** From {@code from} up to, but without, {@code to}. */
    public static long[] range(int from, int to) {
        long[] words = sizedFor(to);
        for (int word = from >>> 6; from < to && word < words.length; word++) {
            words[word] = (word == from >>> 6 ? -1L << from : -1L) & (word == words.length - 1 ? -1L >>> -to : -1L);
        }
        return words;
    }

    public static boolean has(long[] words, int number) {
        return number >>> 6 < words.length && (words[number >>> 6] & (1L << number)) != 0;
    }

    public static boolean isEmpty(long[] words) {
        for (long word : words) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    public static int size(long[] words) {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    public static int commonSize(long[] a, long[] b) {
        int size = 0;
        for (int i = Math.min(a.length, b.length) - 1; i >= 0; i--) {
            size += Long.bitCount(a[i] & b[i]);
        }
        return size;
    }

    /** The least member that is at least {@code from}, or -1. */
    public static int next(long[] words, int from) {
        for (int i = from >>> 6; i < words.length; i++) {
            long word = i == from >>> 6 ? words[i] & (-1L << from) : words[i];
            if (word != 0) {
                return (i << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    public static long[] union(long[] a, long[] b) {
        long[] result = Arrays.copyOf(a, Math.max(a.length, b.length));
        for (int i = 0; i < b.length; i++) {
            result[i] |= b[i];
        }
        return result;
    }

    public static long[] common(long[] a, long[] b) {
        long[] result = new long[Math.min(a.length, b.length)];
        for (int i = 0; i < result.length; i++) {
            result[i] = a[i] & b[i];
        }
        return result;
    }

    public static long[] without(long[] a, long[] b) {
        long[] result = a.clone();
        for (int i = Math.min(a.length, b.length) - 1; i >= 0; i--) {
            result[i] &= ~b[i];
        }
        return result;
    }

    public static long[] with(long[] words, int number) {
        long[] result = Arrays.copyOf(words, Math.max(words.length, (number >>> 6) + 1));
        set(result, number);
        return result;
    }

    public static long[] without(long[] words, int number) {
        long[] result = words.clone();
        if (has(words, number)) {
            result[number >>> 6] ^= 1L << number;
        }
        return result;
    }

    public static boolean intersects(long[] a, long[] b) {
        for (int i = Math.min(a.length, b.length) - 1; i >= 0; i--) {
            if ((a[i] & b[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public static boolean within(long[] a, long[] b) {
        for (int i = 0; i < a.length; i++) {
            if ((a[i] & ~(i < b.length ? b[i] : 0)) != 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean same(long[] a, long[] b) {
        for (int i = Math.max(a.length, b.length) - 1; i >= 0; i--) {
            if ((i < a.length ? a[i] : 0) != (i < b.length ? b[i] : 0)) {
                return false;
            }
        }
        return true;
    }

    public static int hash(long[] words) {
        long hash = 0;
        for (int i = words.length - 1; i >= 0; i--) {
            hash = (hash + words[i]) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }

    /** A hash of one word in which every bit counts, so that sums of such hashes seldom agree by chance. */
    public static long scramble(long word) {
        long mixed = word * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    }

    public static <T> List<T> list(long[] words, IntFunction<T> member) {
        List<T> members = new ArrayList<>(size(words));
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                members.add(member.apply((word << 6) + Long.numberOfTrailingZeros(left)));
            }
        }
        return members;
    }

    /** The members in ascending order. */
    public static int[] toArray(long[] words) {
        int[] members = new int[size(words)];
        for (int word = 0, i = 0; i < members.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                members[i++] = (word << 6) + Long.numberOfTrailingZeros(left);
            }
        }
        return members;
    }

    /** A set of digits as one word, for the searches over subsets and sums. */
    public static long oneWord(long[] words) {
        if (words.length > 1 && next(words, Long.SIZE) >= 0) {
            throw new PencilmarkException("subsets and sums take digits up to 63");
        }
        return words.length == 0 ? 0 : words[0];
    }
}
