package org.pencilmark.testing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Shape;

/** Exact covers for tests, built from first principles. */
public final class Covers {
    private Covers() {}

    public static Cover of(int items, int primary, int[][] options) {
        return new Cover(IntStream.range(0, items).mapToObj(Integer::toString).toList(), primary, options);
    }

    public static Cover queens(int n) {
        return of(
                6 * n,
                2 * n,
                IntStream.range(0, n * n)
                        .mapToObj(i -> new int[] {i / n, n + i % n, 2 * n + i / n + i % n, 5 * n + i / n - i % n})
                        .toArray(int[][]::new));
    }

    /** Small enough for {@link #bruteForce}. Some items have no option, and some options no primary item. */
    public static Cover random(Random random) {
        int primary = 1 + random.nextInt(5);
        int items = primary + random.nextInt(4);
        return of(
                items,
                primary,
                Stream.generate(() -> random.ints(1 + random.nextInt(3), 0, items)
                                .distinct()
                                .toArray())
                        .limit(random.nextInt(13))
                        .toArray(int[][]::new));
    }

    /** Option {@code cell * side + digit - 1} covers its cell, and its digit in each of the cell's houses. */
    public static Cover sudoku(Shape shape) {
        List<List<Integer>> houses = new Oracle(shape).houses();
        int side = shape.side();
        int cells = shape.cellCount();
        int[][] options = IntStream.range(0, cells * side)
                .mapToObj(option -> IntStream.concat(
                                IntStream.of(option / side),
                                IntStream.range(0, houses.size())
                                        .filter(house -> houses.get(house).contains(option / side))
                                        .map(house -> cells + house * side + option % side))
                        .toArray())
                .toArray(int[][]::new);
        return new Cover(
                IntStream.range(0, 4 * cells).mapToObj(Integer::toString).toList(),
                4 * cells,
                options,
                item -> item < cells,
                options.length,
                List.of());
    }

    /** Every subset of the allowed options, tried in turn. */
    public static Set<List<Integer>> bruteForce(Cover cover, BitSet allowed) {
        Set<List<Integer>> solutions = new HashSet<>();
        for (long subset = 0; subset < 1L << cover.optionCount(); subset++) {
            List<Integer> chosen =
                    BitSet.valueOf(new long[] {subset}).stream().boxed().toList();
            int[] times = new int[cover.itemCount()];
            chosen.forEach(option -> Arrays.stream(cover.itemsOf(option)).forEach(item -> times[item]++));
            boolean usable = chosen.stream()
                    .allMatch(option -> allowed.get(option)
                            && Arrays.stream(cover.itemsOf(option)).anyMatch(item -> item < cover.primaryCount()));
            if (usable
                    && IntStream.range(0, times.length)
                            .allMatch(item -> times[item] == 1 || (item >= cover.primaryCount() && times[item] == 0))) {
                solutions.add(chosen);
            }
        }
        return solutions;
    }
}
