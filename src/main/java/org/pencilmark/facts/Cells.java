package org.pencilmark.facts;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.board.SortedInts;
import org.pencilmark.infer.Subsets;
import org.pencilmark.infer.Sums;
import org.pencilmark.puzzle.Geometry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** An immutable set of cells, in reading order. In a sentence it reads "r1c2 and r1c7". */
public final class Cells implements Shown, Addend, Markable {
    final Grid grid;

    /** Null where the grid {@linkplain Grid#listsCells lists its cells}. */
    private final long @Nullable [] bits;

    private final int[] listed;

    Cells(Grid grid, long[] words) {
        this.grid = grid;
        bits = grid.listsCells ? null : words;
        listed = grid.listsCells ? Bits.toArray(words) : SortedInts.NONE;
    }

    /** The indexes may come in any order. */
    Cells(Grid grid, int[] indexes) {
        this.grid = grid;
        bits = grid.listsCells ? null : Bits.of(indexes, grid.cellCount());
        listed = grid.listsCells ? SortedInts.of(indexes) : SortedInts.NONE;
    }

    static Cells of(Cell cell) {
        return cell.grid.cellsAt(cell.index);
    }

    long[] words() {
        return bits != null ? bits : Bits.of(listed, grid.cellCount());
    }

    int[] indexes() {
        return bits != null ? Bits.toArray(bits) : listed;
    }

    public int size() {
        return bits != null ? Bits.size(bits) : listed.length;
    }

    public boolean isEmpty() {
        return bits != null ? Bits.isEmpty(bits) : listed.length == 0;
    }

    /** The first cell in reading order. The set must not be empty. */
    public Cell first() {
        if (isEmpty()) {
            throw new PencilmarkException("an empty set of cells has no first");
        }
        return grid.cellAt(bits != null ? Bits.next(bits, 0) : listed[0]);
    }

    public boolean has(Cell cell) {
        return bits != null ? Bits.has(bits, cell.index) : SortedInts.has(listed, cell.index);
    }

    /** Whether all of these are among the others. */
    public boolean within(Cells others) {
        return bits != null ? Bits.within(bits, others.words()) : SortedInts.within(listed, others.listed);
    }

    /** Whether some of these are among the others. */
    public boolean intersects(Cells others) {
        return bits != null ? Bits.intersects(bits, others.words()) : SortedInts.intersects(listed, others.listed);
    }

    public Cells plus(Cells others) {
        return bits != null
                ? new Cells(grid, Bits.union(bits, others.words()))
                : new Cells(grid, SortedInts.union(listed, others.listed));
    }

    public Cells plus(Cell cell) {
        return bits != null ? new Cells(grid, Bits.with(bits, cell.index)) : plus(of(cell));
    }

    public Cells common(Cells others) {
        return bits != null
                ? new Cells(grid, Bits.common(bits, others.words()))
                : new Cells(grid, SortedInts.common(listed, others.listed));
    }

    public Cells without(Cells others) {
        return bits != null
                ? new Cells(grid, Bits.without(bits, others.words()))
                : new Cells(grid, SortedInts.without(listed, others.listed));
    }

    public Cells without(Cell cell) {
        return bits != null ? new Cells(grid, Bits.without(bits, cell.index)) : without(of(cell));
    }

    /** Those that have the digit as a candidate. */
    public Cells having(int digit) {
        return bits != null
                ? new Cells(grid, Bits.common(bits, grid.board.placesOf(digit)))
                : where(cell -> cell.has(digit));
    }

    /** Those that have any of the digits, as a candidate or filled in. */
    public Cells holding(Digits digits) {
        return where(cell -> digits.has(cell.digit()) || digits.intersects(cell.digits()));
    }

    public Cells holding(int digit) {
        return bits != null && digit > 0
                ? new Cells(grid, Bits.common(bits, grid.board.holdersOf(digit)))
                : where(cell -> cell.digit() == digit || cell.has(digit));
    }

    /** Those that are not filled yet. */
    public Cells open() {
        return bits != null
                ? new Cells(grid, Bits.common(bits, grid.board.openCells()))
                : new Cells(grid, SortedInts.where(listed, cell -> grid.board.digit(cell) == 0));
    }

    /** Those that are filled in a nonogram, or drawn in a Slitherlink. */
    public Cells marked() {
        return where(cell -> cell.digit() == Kind.MARKED);
    }

    /** Those that are known to be empty, or blank. */
    public Cells crossed() {
        return where(cell -> cell.digit() == Kind.CROSSED);
    }

    /** The cells that see every one of these. */
    public Cells peers() {
        long[] words = words();
        long[] result = grid.cells().words().clone();
        for (int i = Bits.next(words, 0); i >= 0; i = Bits.next(words, i + 1)) {
            long[] peers = grid.layout.peersOf(i);
            for (int word = 0; word < result.length; word++) {
                result[word] &= word < peers.length ? peers[word] : 0;
            }
        }
        return new Cells(grid, result);
    }

    /** The digits that are a candidate in at least one of these. */
    public Digits digits() {
        if (bits == null || grid.side() >= Long.SIZE) {
            return each().stream().map(Cell::digits).reduce(Digits.NONE, Digits::plus);
        }
        long all = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                all |= grid.board.digitsOf(word * Long.SIZE + Long.numberOfTrailingZeros(left))[0];
            }
        }
        return new Digits(new long[] {all});
    }

    /** The digits that these may turn out to hold: their candidates, and those that are filled in. */
    public Digits possible() {
        return each().stream().map(Cell::possible).reduce(Digits.NONE, Digits::plus);
    }

    /** Every set of up to {@code most} of these that has at most {@code spare} more digits than cells, and no single. */
    public List<Cells> subsets(int most, int spare) {
        return Subsets.of(grid.board, words(), most, spare, subset -> new Cells(grid, subset));
    }

    /** The candidates that are part of some way to fill these cells with allowed digits that add up to the total. */
    public Candidates addingUpTo(int total, Digits allowed) {
        return new Candidates(grid, Sums.of(grid.board, indexes(), total, allowed.mask()));
    }

    /** The digits that are given in these. */
    public Digits givens() {
        return Digits.of(
                where(Cell::isGiven).each().stream().mapToInt(Cell::digit).toArray());
    }

    /** Whether so many houses can take in all of these. */
    public boolean fitIn(int houses) {
        return isEmpty()
                || (houses > 0
                        && first().houses().each().stream()
                                .anyMatch(house -> without(house.cells()).fitIn(houses - 1)));
    }

    /** Such as {@code r1c23}. */
    String eureka() {
        Shape shape = grid.layout.shape();
        return Geometry.of(shape.kind()).cells(shape, Bits.list(words(), cell -> shape.candidate(cell, 1)));
    }

    Cells where(Predicate<Cell> test) {
        if (bits == null) {
            return new Cells(grid, SortedInts.where(listed, index -> test.test(grid.cellAt(index))));
        }
        long[] result = new long[bits.length];
        for (int i = Bits.next(bits, 0); i >= 0; i = Bits.next(bits, i + 1)) {
            if (test.test(grid.cellAt(i))) {
                Bits.set(result, i);
            }
        }
        return new Cells(grid, result);
    }

    public Candidates candidates() {
        return candidates(grid.digits());
    }

    public Candidates candidates(int digit) {
        int[] numbers = bits != null
                ? Bits.toArray(Bits.common(bits, grid.board.placesOf(digit)))
                : having(digit).listed.clone();
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = grid.numbering.of(numbers[i], digit);
        }
        return new Candidates(grid, numbers);
    }

    /** The candidates of these cells for any of the digits. */
    public Candidates candidates(Digits digits) {
        return new Candidates(grid, grid.board.candidates(indexes(), digits.words));
    }

    /** The rows that these lie in. */
    public Houses rows() {
        return houses(House::isRow);
    }

    /** The columns that these lie in. */
    public Houses columns() {
        return houses(House::isColumn);
    }

    /** The boxes that these lie in. */
    public Houses boxes() {
        return houses(House::isBox);
    }

    /** The houses that any of these lie in. */
    public Houses houses() {
        return houses(house -> true);
    }

    private Houses houses(Predicate<House> wanted) {
        long[] result = Bits.sizedFor(grid.houseCount());
        for (int i : indexes()) {
            for (int house : grid.layout.housesOf(i)) {
                if (wanted.test(grid.houseAt(house))) {
                    Bits.set(result, house);
                }
            }
        }
        return new Houses(grid, result);
    }

    /** These, in reading order. */
    public Sequence inOrder() {
        return new Sequence(grid, indexes());
    }

    /** The members in order, for {@code from} or a loop. */
    public List<Cell> each() {
        return bits != null
                ? Bits.list(bits, grid::cellAt)
                : Arrays.stream(listed).mapToObj(grid::cellAt).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that
                && (bits != null ? Bits.same(bits, that.words()) : Arrays.equals(listed, that.indexes()));
    }

    @Override
    public int hashCode() {
        return bits != null ? Bits.hash(bits) : Arrays.hashCode(listed);
    }

    @Override
    public String toString() {
        return Words.and(each());
    }
}
