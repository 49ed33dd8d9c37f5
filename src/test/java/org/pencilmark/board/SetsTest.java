package org.pencilmark.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Both forms of a set of numbers, beside Java's own. */
class SetsTest {
    @Test
    void bothFormsAgreeWithABitSet() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            int[] some =
                    random.ints(random.nextInt(8), 0, 1 + random.nextInt(200)).toArray();
            int[] others = random.nextInt(4) == 0
                    ? Arrays.copyOf(some, random.nextInt(some.length + 1))
                    : random.ints(random.nextInt(40), 0, 1 + random.nextInt(200))
                            .toArray();
            int[] a = SortedInts.of(some);
            int[] b = SortedInts.of(others);
            long[] x = Bits.of(some, 200);
            long[] y = Bits.of(others);

            assertThat(SortedInts.union(a, b))
                    .isEqualTo(Bits.toArray(Bits.union(x, y)))
                    .isEqualTo(combined(some, others, BitSet::or));
            assertThat(SortedInts.common(a, b))
                    .isEqualTo(Bits.toArray(Bits.common(x, y)))
                    .isEqualTo(combined(some, others, BitSet::and));
            assertThat(SortedInts.without(b, a))
                    .isEqualTo(Bits.toArray(Bits.without(y, x)))
                    .isEqualTo(combined(others, some, BitSet::andNot));
            assertThat(SortedInts.within(b, a))
                    .isEqualTo(Bits.within(y, x))
                    .isEqualTo(combined(others, some, BitSet::andNot).length == 0);
            assertThat(SortedInts.intersects(a, b))
                    .isEqualTo(Bits.intersects(x, y))
                    .isEqualTo(combined(some, others, BitSet::and).length > 0);
            assertThat(Bits.same(x, y)).isEqualTo(combined(some, others, BitSet::xor).length == 0);
            assertThat(Bits.toArray(Bits.with(y, round % 200)))
                    .isEqualTo(combined(others, new int[] {round % 200}, BitSet::or));
        }
    }

    @Test
    void aRangeHasItsStartAndNotItsEndOnEitherSideOfAWord() {
        for (int from = 0; from <= 130; from++) {
            for (int to = 0; to <= 130; to++) {
                assertThat(Bits.toArray(Bits.range(from, to)))
                        .isEqualTo(IntStream.range(from, to).toArray());
            }
        }
    }

    private static int[] combined(int[] some, int[] others, BiConsumer<BitSet, BitSet> operation) {
        BitSet one = new BitSet();
        BitSet other = new BitSet();
        Arrays.stream(some).forEach(one::set);
        Arrays.stream(others).forEach(other::set);
        operation.accept(one, other);
        return one.stream().toArray();
    }
}
