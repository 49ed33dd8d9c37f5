package org.pencilmark.board;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Sets of numbers as ascending arrays, for sets that are small beside the numbers' range. No operation changes its arguments. */
public final class SortedInts {
    public static final int[] NONE = {};

    private SortedInts() {}

    /** The set of some numbers, in any order and with any repeats. */
    public static int[] of(int[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            if (numbers[i - 1] >= numbers[i]) {
                return Arrays.stream(numbers).sorted().distinct().toArray();
            }
        }
        return numbers;
    }

    public static boolean has(int[] set, int number) {
        return Arrays.binarySearch(set, number) >= 0;
    }

    public static boolean within(int[] a, int[] b) {
        for (int number : a) {
            if (!has(b, number)) {
                return false;
            }
        }
        return true;
    }

    public static boolean intersects(int[] a, int[] b) {
        for (int number : a.length <= b.length ? a : b) {
            if (has(a.length <= b.length ? b : a, number)) {
                return true;
            }
        }
        return false;
    }

    public static int[] union(int[] a, int[] b) {
        int[] all = new int[a.length + b.length];
        int found = 0;
        for (int i = 0, j = 0; i < a.length || j < b.length; ) {
            int one = i < a.length ? a[i] : Integer.MAX_VALUE;
            int other = j < b.length ? b[j] : Integer.MAX_VALUE;
            all[found++] = Math.min(one, other);
            i += one <= other ? 1 : 0;
            j += other <= one ? 1 : 0;
        }
        return found == all.length ? all : Arrays.copyOf(all, found);
    }

    public static int[] common(int[] a, int[] b) {
        return a.length <= b.length ? where(a, number -> has(b, number)) : common(b, a);
    }

    public static int[] without(int[] a, int[] b) {
        return where(a, number -> !has(b, number));
    }

    public static int[] where(int[] set, IntPredicate wanted) {
        int[] kept = NONE;
        int found = 0;
        for (int i = 0; i < set.length; i++) {
            if (wanted.test(set[i])) {
                kept = found == 0 ? new int[set.length - i] : kept;
                kept[found++] = set[i];
            }
        }
        return found == kept.length ? kept : Arrays.copyOf(kept, found);
    }
}
