package org.pencilmark.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.cover.Cover;

class DlxTest {
    private static Cover cover(int items, int primary, int[][] options) {
        return new Cover(IntStream.range(0, items).mapToObj(Integer::toString).toList(), primary, options);
    }

    private static Dlx dlx(Cover cover) {
        return new Dlx(cover, cover.allOptions(), new Deadline(null));
    }

    /** Every subset of the options, tried in turn. */
    private static Set<List<Integer>> bruteForce(int items, int primary, int[][] options) {
        Set<List<Integer>> solutions = new HashSet<>();
        for (long subset = 0; subset < 1L << options.length; subset++) {
            List<Integer> chosen =
                    BitSet.valueOf(new long[] {subset}).stream().boxed().toList();
            int[] times = new int[items];
            chosen.forEach(option -> Arrays.stream(options[option]).forEach(item -> times[item]++));
            if (IntStream.range(0, items).allMatch(item -> times[item] == 1 || (item >= primary && times[item] == 0))) {
                solutions.add(chosen);
            }
        }
        return solutions;
    }

    @Test
    void findsJustTheSolutionsThatBruteForceDoes() {
        Random random = new Random(4);
        int solvable = 0;
        for (int i = 0; i < 300; i++) {
            int primary = 1 + random.nextInt(5);
            int items = primary + random.nextInt(4);
            int[][] options = Stream.generate(
                            () -> IntStream.concat(random.ints(1, 0, primary), random.ints(random.nextInt(3), 0, items))
                                    .distinct()
                                    .toArray())
                    .limit(random.nextInt(12))
                    .toArray(int[][]::new);
            Set<List<Integer>> expected = bruteForce(items, primary, options);
            Dlx counter = dlx(cover(items, primary, options));

            assertThat(counter.count(Long.MAX_VALUE)).isTrue();
            assertThat(counter.counted()).isEqualTo(expected.size());
            assertThat(dlx(cover(items, primary, options)).solve(Integer.MAX_VALUE, i))
                    .map(solution -> Arrays.stream(solution).boxed().toList())
                    .containsExactlyInAnyOrderElementsOf(expected);
            solvable += expected.isEmpty() ? 0 : 1;
        }
        assertThat(solvable).isBetween(50, 250);
    }

    @Test
    void restartsLoseNoSolutionAndRepeatNone() {
        int n = 10;
        int[][] squares = IntStream.range(0, n * n)
                .mapToObj(i -> new int[] {i / n, n + i % n, 2 * n + i / n + i % n, 5 * n + i / n - i % n})
                .toArray(int[][]::new);

        assertThat(dlx(cover(6 * n, 2 * n, squares)).solve(1000, 0))
                .as("ten queens")
                .map(Arrays::toString)
                .hasSize(724)
                .doesNotHaveDuplicates();
    }

    @Test
    void aDeepSearchNeedsNoDeepStack() {
        int items = 200_000;
        int[][] options =
                IntStream.range(0, items).mapToObj(item -> new int[] {item}).toArray(int[][]::new);

        assertThat(dlx(cover(items, items, options)).solve(2, 0))
                .singleElement()
                .satisfies(all -> assertThat(all).hasSize(items));
    }
}
