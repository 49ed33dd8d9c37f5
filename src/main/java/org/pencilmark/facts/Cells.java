package org.pencilmark.facts;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** An immutable set of cells, in reading order. In a sentence it reads "r1c2 and r1c7". */
public final class Cells implements Shown {
    final Grid grid;
    final long[] words;

    Cells(Grid grid, long[] words) {
        this.grid = grid;
        this.words = words;
    }

    static Cells of(Cell cell) {
        return new Cells(cell.grid, Bits.of(cell.index));
    }

    public int size() {
        return Bits.size(words);
    }

    public boolean isEmpty() {
        return Bits.next(words, 0) < 0;
    }

    /** The first cell in reading order. The set must not be empty. */
    public Cell first() {
        if (isEmpty()) {
            throw new PencilmarkException("an empty set of cells has no first");
        }
        return grid.cellAt(Bits.next(words, 0));
    }

    public boolean has(Cell cell) {
        return Bits.has(words, cell.index);
    }

    /** Whether all of these are among the others. */
    public boolean within(Cells others) {
        return Bits.within(words, others.words);
    }

    /** Whether some of these are among the others. */
    public boolean intersects(Cells others) {
        return Bits.meet(words, others.words);
    }

    public Cells plus(Cells others) {
        return new Cells(grid, Bits.union(words, others.words));
    }

    public Cells plus(Cell cell) {
        return plus(of(cell));
    }

    public Cells common(Cells others) {
        return new Cells(grid, Bits.common(words, others.words));
    }

    public Cells without(Cells others) {
        return new Cells(grid, Bits.without(words, others.words));
    }

    public Cells without(Cell cell) {
        return new Cells(grid, Bits.without(words, cell.index));
    }

    /** Those that have the digit as a candidate. */
    public Cells having(int digit) {
        long[] result = new long[words.length];
        for (int i = Bits.next(words, 0); i >= 0; i = Bits.next(words, i + 1)) {
            if (grid.cellAt(i).has(digit)) {
                Bits.set(result, i);
            }
        }
        return new Cells(grid, result);
    }

    /** The cells that see every one of these. */
    public Cells peers() {
        long[] result = grid.cells().words;
        for (Cell cell : each()) {
            result = Bits.common(result, cell.peers().words);
        }
        return new Cells(grid, result);
    }

    /** The digits that are a candidate in at least one of these. */
    public Digits digits() {
        Digits all = Digits.NONE;
        for (Cell cell : each()) {
            all = all.plus(cell.digits());
        }
        return all;
    }

    public Candidates candidates() {
        return candidates(grid.digits());
    }

    public Candidates candidates(int digit) {
        return candidates(Digits.of(digit));
    }

    /** The candidates of these cells for any of the digits. */
    public Candidates candidates(Digits digits) {
        int[] numbers = new int[size() * digits.size()];
        int found = 0;
        for (int i = Bits.next(words, 0); i >= 0; i = Bits.next(words, i + 1)) {
            for (int digit = Bits.next(digits.words, 0); digit >= 0; digit = Bits.next(digits.words, digit + 1)) {
                if (grid.cellAt(i).has(digit)) {
                    numbers[found++] = grid.numbering.of(i, digit);
                }
            }
        }
        return new Candidates(grid, Arrays.copyOf(numbers, found));
    }

    /** The rows that these lie in. */
    public Houses rows() {
        return housesOfKind(House.ROW);
    }

    /** The columns that these lie in. */
    public Houses columns() {
        return housesOfKind(House.COLUMN);
    }

    /** The boxes that these lie in. */
    public Houses boxes() {
        return housesOfKind(House.BOX);
    }

    private Houses housesOfKind(String kind) {
        long[] result = Bits.sizedFor(grid.houseCount());
        for (Cell cell : each()) {
            for (int house : grid.layout.housesOf(cell.index)) {
                if (grid.houseAt(house).kind().equals(kind)) {
                    Bits.set(result, house);
                }
            }
        }
        return new Houses(grid, result);
    }

    /** The members in order, for {@code from} or a loop. */
    public List<Cell> each() {
        return Bits.list(words, grid::cellAt);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that && Bits.same(words, that.words);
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
