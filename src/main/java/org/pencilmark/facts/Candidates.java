package org.pencilmark.facts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.board.SortedInts;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Words;
import org.pencilmark.wording.Notation;

/** An immutable set of candidates. In a sentence it reads "(7)r4c2 and (7)r4c8". */
public final class Candidates implements Shown {
    /** Smaller sets first, so that a search prefers them. */
    static final Comparator<Candidates> ORDER =
            (a, b) -> a.size() != b.size() ? a.size() - b.size() : Arrays.compare(a.numbers, b.numbers);

    final Grid grid;

    /** Ascending. The sets are small beside the number of candidates, so a list beats a bit set. */
    final int[] numbers;

    private @Nullable Digits digits;

    Candidates(Grid grid, int[] numbers) {
        this.grid = grid;
        this.numbers = numbers;
    }

    static Candidates of(Grid grid, List<Candidate> all) {
        return new Candidates(
                grid, all.stream().mapToInt(grid.numbering::of).sorted().toArray());
    }

    public int size() {
        return numbers.length;
    }

    public boolean isEmpty() {
        return numbers.length == 0;
    }

    /** Whether all of these are among the others. */
    public boolean within(Candidates others) {
        return SortedInts.within(numbers, others.numbers);
    }

    /** Whether some of these are among the others. */
    public boolean intersects(Candidates others) {
        return SortedInts.intersects(numbers, others.numbers);
    }

    public Candidates plus(Candidates others) {
        return new Candidates(grid, SortedInts.union(numbers, others.numbers));
    }

    public Candidates common(Candidates others) {
        return new Candidates(grid, SortedInts.common(numbers, others.numbers));
    }

    public Candidates without(Candidates others) {
        return new Candidates(grid, SortedInts.without(numbers, others.numbers));
    }

    public Cells cells() {
        int[] cells = new int[numbers.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = grid.numbering.cell(numbers[i]);
        }
        return grid.cellsAt(cells);
    }

    public Digits digits() {
        if (digits == null) {
            long[] words = Bits.sizedFor(grid.side() + 1);
            for (int number : numbers) {
                Bits.set(words, grid.numbering.digit(number));
            }
            digits = new Digits(words);
        }
        return digits;
    }

    /** The candidates that the constraints forbid together with every one of these. */
    public Candidates rivals() {
        Cover cover = grid.layout.model().core();
        long[] common = null;
        for (int number : numbers) {
            long[] own = Bits.sizedFor(grid.numbering.size());
            for (int item : cover.itemsOf(number)) {
                for (int rival : cover.optionsOf(item)) {
                    if (rival != number && rival < grid.numbering.size() && grid.board.isCandidate(rival)) {
                        Bits.set(own, rival);
                    }
                }
            }
            common = common == null ? own : Bits.common(common, own);
        }
        return new Candidates(grid, common == null ? numbers : Bits.toArray(common));
    }

    /**
     * Ways to take in all of these with the fewest sectors of the houses: one way, and then one for each other choice of
     * houses that a digit has. There is none if one of these lies in none of the houses.
     */
    public List<Sectors> sectors(Houses houses) {
        return Sectors.covering(this, houses);
    }

    /** Split into a set for each digit. */
    public List<Candidates> byDigit() {
        return Bits.list(digits().words, digit -> where(number -> grid.numbering.digit(number) == digit));
    }

    /** Split into a set for each cell. */
    public List<Candidates> byCell() {
        return Bits.list(cells().words(), cell -> where(number -> grid.numbering.cell(number) == cell));
    }

    /** Split into sets of one. */
    public List<Candidates> singly() {
        Candidates[] all = new Candidates[numbers.length];
        Arrays.setAll(all, i -> new Candidates(grid, new int[] {numbers[i]}));
        return List.of(all);
    }

    /** Those that have been neither removed nor placed since the set was made. */
    Candidates remaining() {
        for (int number : numbers) {
            if (!grid.board.isCandidate(number)) {
                return where(grid.board::isCandidate);
            }
        }
        return this;
    }

    /** The members in order, for {@code from} or a loop. */
    public List<Candidate> each() {
        if (numbers.length == 1) {
            return List.of(grid.numbering.candidate(numbers[0]));
        }
        Candidate[] all = new Candidate[numbers.length];
        Arrays.setAll(all, i -> grid.numbering.candidate(numbers[i]));
        return List.of(all);
    }

    /** Such as {@code (7)r1c23}. */
    String eureka() {
        return Notation.eureka(grid.layout.shape(), each());
    }

    /** Whether these are all the candidates of a cell, or all the places of a digit in a house. */
    boolean isChoice() {
        Cell first = cells().first();
        return equals(first.candidates())
                || (digits().size() == 1
                        && first.houses().each().stream()
                                .anyMatch(house -> equals(house.cells().candidates(digits()))));
    }

    boolean has(int number) {
        return SortedInts.has(numbers, number);
    }

    Candidates where(IntPredicate wanted) {
        return new Candidates(grid, SortedInts.where(numbers, wanted));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Candidates that && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return Words.and(each());
    }
}
