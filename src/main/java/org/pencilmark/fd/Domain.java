package org.pencilmark.fd;

import static org.pencilmark.fd.BoundArithmetic.INF;
import static org.pencilmark.fd.BoundArithmetic.SUP;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable set of integers, as sorted intervals with gaps between them. Either end may be infinite. */
public final class Domain {
    public static final Domain EMPTY = new Domain(new long[0]);
    public static final Domain ALL = range(INF, SUP);
    public static final Domain BOOLEAN = range(0, 1);

    /** The first and last value of each interval. */
    private final long[] ends;

    private Domain(long[] ends) {
        this.ends = ends;
    }

    public static Domain range(long min, long max) {
        return min > max || min == SUP || max == INF ? EMPTY : new Domain(new long[] {min, max});
    }

    /** The values may come in any order, and more than once. */
    public static Domain of(long... values) {
        long[] sorted = values.clone();
        Arrays.sort(sorted);
        Intervals domain = new Intervals(sorted.length);
        for (long value : sorted) {
            domain.add(value, value);
        }
        return domain.build();
    }

    public boolean isEmpty() {
        return ends.length == 0;
    }

    public boolean isFixed() {
        return ends.length == 2 && ends[0] == ends[1];
    }

    public boolean isFinite() {
        return isEmpty() || (min() != INF && max() != SUP);
    }

    public long min() {
        return ends[0];
    }

    public long max() {
        return ends[ends.length - 1];
    }

    /** {@link BoundArithmetic#SUP} if there are that many values or more. */
    public long size() {
        long size = 0;
        for (int i = 0; i < ends.length; i += 2) {
            size = BoundArithmetic.add(
                    size, BoundArithmetic.add(BoundArithmetic.add(ends[i + 1], BoundArithmetic.negate(ends[i])), 1));
        }
        return size;
    }

    public int intervalCount() {
        return ends.length / 2;
    }

    public long from(int interval) {
        return ends[2 * interval];
    }

    public long to(int interval) {
        return ends[2 * interval + 1];
    }

    public boolean contains(long value) {
        if (ends.length == 2) {
            return value >= ends[0] && value <= ends[1];
        }
        int at = Arrays.binarySearch(ends, value);
        return at >= 0 || at % 2 == 0;
    }

    /** The least member above a value; {@link BoundArithmetic#SUP} if there is none. */
    public long above(long value) {
        int at = Arrays.binarySearch(ends, value + 1);
        return contains(value + 1) ? value + 1 : -at - 1 < ends.length ? ends[-at - 1] : SUP;
    }

    /** The greatest member below a value; {@link BoundArithmetic#INF} if there is none. */
    public long below(long value) {
        int at = Arrays.binarySearch(ends, value - 1);
        return contains(value - 1) ? value - 1 : at < -1 ? ends[-at - 2] : INF;
    }

    /** All values in order. Only for a domain that is known to be small. */
    public long[] values() {
        long[] values = new long[Math.toIntExact(size())];
        int count = 0;
        for (int i = 0; i < ends.length; i += 2) {
            for (long value = ends[i]; value <= ends[i + 1]; value++) {
                values[count++] = value;
            }
        }
        return values;
    }

    public Domain without(long value) {
        if (!contains(value)) {
            return this;
        }
        Intervals rest = new Intervals(intervalCount() + 1);
        for (int i = 0; i < ends.length; i += 2) {
            rest.add(ends[i], Math.min(ends[i + 1], value - 1));
            rest.add(Math.max(ends[i], value + 1), ends[i + 1]);
        }
        return rest.build();
    }

    public Domain intersect(Domain other) {
        if (ends.length == 2 && other.ends.length == 2) {
            long from = Math.max(min(), other.min());
            long to = Math.min(max(), other.max());
            return range(from, to);
        }
        Intervals common = new Intervals(intervalCount() + other.intervalCount());
        int j = 0;
        for (int i = 0; i < ends.length && j < other.ends.length; ) {
            common.add(Math.max(ends[i], other.ends[j]), Math.min(ends[i + 1], other.ends[j + 1]));
            if (ends[i + 1] < other.ends[j + 1]) {
                i += 2;
            } else {
                j += 2;
            }
        }
        return common.build();
    }

    public Domain union(Domain other) {
        return complement().intersect(other.complement()).complement();
    }

    public Domain complement() {
        Intervals gaps = new Intervals(intervalCount() + 1);
        long from = INF;
        for (int i = 0; i < ends.length; i += 2) {
            gaps.add(from, BoundArithmetic.add(ends[i], -1));
            from = BoundArithmetic.add(ends[i + 1], 1);
        }
        gaps.add(from, SUP);
        return gaps.build();
    }

    Domain negate() {
        long[] mirrored = new long[ends.length];
        Arrays.setAll(mirrored, i -> BoundArithmetic.negate(ends[ends.length - 1 - i]));
        return new Domain(mirrored);
    }

    /** The intervals with their ends multiplied by a factor other than 0. */
    Domain times(long factor) {
        return factor < 0
                ? negate().times(-factor)
                : map(from -> BoundArithmetic.times(from, factor), to -> BoundArithmetic.times(to, factor));
    }

    /** The values that a factor other than 0 takes into this set. */
    Domain dividedBy(long factor) {
        return factor < 0
                ? negate().dividedBy(-factor)
                : map(from -> BoundArithmetic.ceilDivide(from, factor), to -> BoundArithmetic.floorDivide(to, factor));
    }

    /** By functions that keep the order. An interval that overflows is kept as the nearest end of the range. */
    private Domain map(LongUnaryOperator from, LongUnaryOperator to) {
        Intervals mapped = new Intervals(intervalCount());
        for (int i = 0; i < ends.length; i += 2) {
            mapped.add(Math.min(from.applyAsLong(ends[i]), SUP - 1), Math.max(to.applyAsLong(ends[i + 1]), 1 - SUP));
        }
        return mapped.build();
    }

    /** Each value plus an offset; all integers if that overflows. */
    Domain shift(long offset) {
        long[] moved = new long[ends.length];
        for (int i = 0; i < ends.length; i++) {
            moved[i] = BoundArithmetic.add(ends[i], offset);
            if (BoundArithmetic.isFinite(moved[i]) != BoundArithmetic.isFinite(ends[i])) {
                return ALL;
            }
        }
        return new Domain(moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Domain that && Arrays.equals(ends, that.ends);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ends);
    }

    @Override
    public String toString() {
        return Arrays.toString(ends);
    }

    /** Takes intervals by ascending start, drops the empty ones and joins those that touch. */
    private static final class Intervals {
        private final long[] ends;
        private int size;

        Intervals(int mostIntervals) {
            ends = new long[2 * mostIntervals];
        }

        void add(long from, long to) {
            if (from > to || from == SUP || to <= -SUP) {
                return;
            }
            if (size > 0 && from <= BoundArithmetic.add(ends[size - 1], 1)) {
                ends[size - 1] = Math.max(ends[size - 1], to);
            } else {
                ends[size++] = from;
                ends[size++] = to;
            }
        }

        Domain build() {
            return new Domain(size == ends.length ? ends : Arrays.copyOf(ends, size));
        }
    }
}
