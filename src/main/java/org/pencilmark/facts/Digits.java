package org.pencilmark.facts;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.Combinations;
import org.pencilmark.puzzle.Words;

/** An immutable set of digits. In a sentence it reads "2, 5 and 7". */
public final class Digits {
    static final Digits NONE = new Digits(Bits.NONE);

    final long[] words;

    Digits(long[] words) {
        this.words = words;
    }

    public static Digits of(int... digits) {
        return new Digits(Bits.of(digits));
    }

    static Digits ofMask(long mask) {
        return mask == 0 ? NONE : new Digits(new long[] {mask});
    }

    public int size() {
        return Bits.size(words);
    }

    public boolean isEmpty() {
        return Bits.isEmpty(words);
    }

    /** The least digit, or 0 if there is none. */
    public int first() {
        return Math.max(0, Bits.next(words, 0));
    }

    /** The greatest digit, or 0 if there is none. */
    public int last() {
        int[] all = Bits.toArray(words);
        return all.length == 0 ? 0 : all[all.length - 1];
    }

    public int sum() {
        return Arrays.stream(Bits.toArray(words)).sum();
    }

    public boolean has(int digit) {
        return Bits.has(words, digit);
    }

    /** Whether all of these are among the others. */
    public boolean within(Digits others) {
        return Bits.within(words, others.words);
    }

    /** Whether some of these are among the others. */
    public boolean intersects(Digits others) {
        return Bits.intersects(words, others.words);
    }

    public Digits plus(Digits others) {
        return new Digits(Bits.union(words, others.words));
    }

    public Digits plus(int digit) {
        return plus(of(digit));
    }

    public Digits common(Digits others) {
        return new Digits(Bits.common(words, others.words));
    }

    public Digits without(Digits others) {
        return new Digits(Bits.without(words, others.words));
    }

    public Digits without(int digit) {
        return new Digits(Bits.without(words, digit));
    }

    /** Those that are less than the number. */
    public Digits below(int number) {
        return of(Arrays.stream(Bits.toArray(words))
                .filter(digit -> digit < number)
                .toArray());
    }

    /** Those that are greater than the number. */
    public Digits above(int number) {
        return of(Arrays.stream(Bits.toArray(words))
                .filter(digit -> digit > number)
                .toArray());
    }

    /** Every set of just so many of these. */
    public List<Digits> subsets(int size) {
        return subsets(size, size);
    }

    /** Every set of {@code least} to {@code most} of these, the smaller first. */
    public List<Digits> subsets(int least, int most) {
        return Combinations.of(words, least, most, Digits::new);
    }

    /** The members in order, for {@code from} or a loop. */
    public List<Integer> each() {
        return Bits.list(words, Integer::valueOf);
    }

    long mask() {
        return Bits.oneWord(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Digits that && Bits.same(words, that.words);
    }

    @Override
    public int hashCode() {
        return Bits.hash(words);
    }

    @Override
    public String toString() {
        return Words.and(each());
    }
}
