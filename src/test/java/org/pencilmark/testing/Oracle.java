package org.pencilmark.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** Sudoku from first principles, for tests to compare with. Of the product it uses only {@link Puzzle}, as data. */
public final class Oracle {
    private final Shape shape;
    private final int side;
    private final List<List<Integer>> houses = new ArrayList<>();
    private final int[][] peers;

    /** Two cells of a house, or two for which {@code apart} holds, never have the same digit. */
    public Oracle(Shape shape, BiPredicate<Integer, Integer> apart) {
        this.shape = shape;
        side = shape.side();
        List<IntUnaryOperator> kinds = List.of(
                cell -> cell / side,
                cell -> cell % side,
                cell -> cell / side / shape.boxHeight() * shape.boxHeight() + cell % side / shape.boxWidth());
        for (IntUnaryOperator kind : kinds) {
            for (int i = 0; i < side; i++) {
                int number = i;
                houses.add(cells().filter(cell -> kind.applyAsInt(cell) == number)
                        .boxed()
                        .toList());
            }
        }
        peers = cells().mapToObj(a -> cells().filter(b -> a != b
                                && (apart.test(a, b)
                                        || kinds.stream().anyMatch(k -> k.applyAsInt(a) == k.applyAsInt(b))))
                        .toArray())
                .toArray(int[][]::new);
    }

    public Oracle(Shape shape) {
        this(shape, (a, b) -> false);
    }

    public Shape shape() {
        return shape;
    }

    /** Rows, then columns, then boxes. */
    public List<List<Integer>> houses() {
        return houses;
    }

    public boolean sees(int a, int b) {
        return Arrays.binarySearch(peers[a], b) >= 0;
    }

    public IntStream cells() {
        return IntStream.range(0, side * side);
    }

    public Candidate candidate(int cell, int digit) {
        return new Candidate(cell / side + 1, cell % side + 1, digit);
    }

    public int cell(Candidate candidate) {
        return (candidate.row() - 1) * side + candidate.column() - 1;
    }

    /** For each open cell a mask with bit d set if d is a candidate; 0 for a filled cell. */
    public long[] candidates(Puzzle puzzle) {
        List<Integer> digits = puzzle.digits();
        long[] masks = allowed(puzzle);
        for (int cell = 0; cell < masks.length; cell++) {
            for (int peer : peers[cell]) {
                masks[cell] &= digits.get(cell) == 0 ? ~(1L << digits.get(peer)) : 0;
            }
        }
        return masks;
    }

    public List<List<Integer>> solutions(Puzzle puzzle, int limit) {
        List<List<Integer>> found = new ArrayList<>();
        search(allowed(puzzle), new int[side * side], null, limit, found);
        return found;
    }

    public boolean isSolution(Puzzle puzzle, List<Integer> digits) {
        return digits.size() == side * side
                && cells().allMatch(cell -> puzzle.allows(cell / side + 1, cell % side + 1, digits.get(cell))
                        && Arrays.stream(peers[cell])
                                .noneMatch(peer -> digits.get(peer).equals(digits.get(cell))));
    }

    /** A random full grid. Large ones are shuffled from a pattern, since plain backtracking does not finish them. */
    public List<Integer> fullGrid(Random random) {
        if (side <= 12) {
            List<List<Integer>> found = new ArrayList<>();
            search(allowed(Puzzle.builder(shape).build()), new int[side * side], random, 1, found);
            return found.get(0);
        }
        int[] rows = shuffledLines(shape.boxHeight(), random);
        int[] columns = shuffledLines(shape.boxWidth(), random);
        int[] digits = shuffledLines(1, random);
        return cells().mapToObj(cell -> {
                    int row = rows[cell / side];
                    int shift = row % shape.boxHeight() * shape.boxWidth() + row / shape.boxHeight();
                    return digits[(shift + columns[cell % side]) % side] + 1;
                })
                .toList();
    }

    /** Keeps each digit of the grid as a given with this probability. */
    public Puzzle thinned(List<Integer> grid, double kept, Random random) {
        return puzzle(grid.stream()
                .map(digit -> random.nextDouble() < kept ? digit : 0)
                .toList());
    }

    /** A puzzle with one solution, from which no given can be taken away. */
    public Puzzle minimalPuzzle(Random random) {
        List<Integer> digits = new ArrayList<>(fullGrid(random));
        List<Integer> order = new ArrayList<>(cells().boxed().toList());
        Collections.shuffle(order, random);
        for (int cell : order) {
            int digit = digits.set(cell, 0);
            if (solutions(puzzle(digits), 2).size() > 1) {
                digits.set(cell, digit);
            }
        }
        return puzzle(digits);
    }

    /** Erases each false candidate with this probability, so that the grid stays a solution. */
    public Puzzle withMarks(Puzzle puzzle, List<Integer> grid, double erased, Random random) {
        Puzzle.Builder marked = puzzle.toBuilder();
        cells().forEach(cell -> IntStream.rangeClosed(1, side)
                .filter(digit -> digit != grid.get(cell) && random.nextDouble() < erased)
                .forEach(digit -> marked.erase(cell / side + 1, cell % side + 1, digit)));
        return marked.build();
    }

    public Puzzle puzzle(List<Integer> digits) {
        Puzzle.Builder puzzle = Puzzle.builder(shape);
        cells().filter(cell -> digits.get(cell) != 0)
                .forEach(cell -> puzzle.give(cell / side + 1, cell % side + 1, digits.get(cell)));
        return puzzle.build();
    }

    /** For each cell a mask of its digit or its pencil marks, just as they are written. */
    public long[] allowed(Puzzle puzzle) {
        return cells().mapToLong(cell -> IntStream.rangeClosed(1, side)
                        .filter(digit -> puzzle.allows(cell / side + 1, cell % side + 1, digit))
                        .mapToLong(digit -> 1L << digit)
                        .sum())
                .toArray();
    }

    private void search(long[] masks, int[] digits, Random random, int limit, List<List<Integer>> found) {
        int best = -1;
        for (int cell = 0; cell < masks.length; cell++) {
            if (digits[cell] == 0 && (best < 0 || Long.bitCount(masks[cell]) < Long.bitCount(masks[best]))) {
                best = cell;
            }
        }
        if (best < 0) {
            found.add(Arrays.stream(digits).boxed().toList());
            return;
        }
        int start = random == null ? 0 : random.nextInt(side);
        for (int i = 0; i < side && found.size() < limit; i++) {
            int digit = (start + i) % side + 1;
            if ((masks[best] & 1L << digit) != 0) {
                long[] next = masks.clone();
                for (int peer : peers[best]) {
                    next[peer] &= ~(1L << digit);
                }
                digits[best] = digit;
                search(next, digits, random, limit, found);
                digits[best] = 0;
            }
        }
    }

    /** A permutation of 0 to side - 1 that keeps each band of lines together. */
    private int[] shuffledLines(int band, Random random) {
        List<List<Integer>> bands = new ArrayList<>();
        for (int first = 0; first < side; first += band) {
            bands.add(
                    new ArrayList<>(IntStream.range(first, first + band).boxed().toList()));
            Collections.shuffle(bands.get(bands.size() - 1), random);
        }
        Collections.shuffle(bands, random);
        return bands.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
    }
}
