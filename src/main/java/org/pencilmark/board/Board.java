package org.pencilmark.board;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/** A position that changes as steps are applied. Sets are {@link Bits}, and only to be read. Not thread-safe. */
public final class Board {
    private final Layout layout;
    private final Numbering numbering;
    private final Puzzle start;
    private final int[] placed;

    /** For each cell, its candidates. A set is replaced and never changed, so a fact can hold on to it. */
    private final long[][] digitsOfCell;

    /** For each digit, the cells that have it as a candidate. */
    private final long[][] placesOfDigit;

    /** For each digit, the cells that it fills; and for 0, the open ones. */
    private final long[][] filledWith;

    private final boolean[] isCandidate;

    private @Nullable Listener listener;

    private int version;
    private int openCount;

    /** Is told of each change. */
    public interface Listener {
        /** Comes before the candidates that the digit rules out are erased, the cell's own among them. */
        void placed(int cell, int digit);

        void erased(int cell, int digit);
    }

    public Board(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        numbering = layout.numbering();
        start = puzzle;
        placed = new int[shape().cellCount()];
        digitsOfCell = new long[placed.length][];
        placesOfDigit = new long[numbering.digits() + 1][Bits.sizedFor(placed.length).length];
        filledWith = new long[placesOfDigit.length][placesOfDigit[0].length];
        isCandidate = new boolean[numbering.size()];
        BitSet left = layout.optionsLeft(puzzle);
        for (int cell = 0; cell < placed.length; cell++) {
            placed[cell] = puzzle.digit(shape().rowOf(cell), shape().columnOf(cell));
            openCount += placed[cell] == 0 ? 1 : 0;
            Bits.set(filledWith[placed[cell]], cell);
            digitsOfCell[cell] = Bits.sizedFor(numbering.digits() + 1);
            for (int digit = 1; placed[cell] == 0 && digit <= numbering.digits(); digit++) {
                if (left.get(numbering.of(cell, digit))) {
                    isCandidate[numbering.of(cell, digit)] = true;
                    Bits.set(digitsOfCell[cell], digit);
                    Bits.set(placesOfDigit[digit], cell);
                }
            }
        }
    }

    public void setListener(Listener only) {
        listener = only;
    }

    public Layout layout() {
        return layout;
    }

    public Shape shape() {
        return layout.shape();
    }

    public Numbering numbering() {
        return numbering;
    }

    /** The position before any step. */
    public Puzzle start() {
        return start;
    }

    /** The number of steps applied so far. */
    public int version() {
        return version;
    }

    public int cellCount() {
        return placed.length;
    }

    public boolean isFull() {
        return openCount == 0;
    }

    /** The digit that fills the cell, or 0. */
    public int digit(int cell) {
        return placed[cell];
    }

    /** Row by row, with 0 for an open cell. */
    public int[] digits() {
        return placed.clone();
    }

    /** The digits that are candidates in the cell; none once it is filled. */
    public long[] digitsOf(int cell) {
        return digitsOfCell[cell];
    }

    /** As one word: the cell's digit, or else its candidates. */
    public long possible(int cell) {
        return placed[cell] == 0 ? Bits.oneWord(digitsOfCell[cell]) : 1L << placed[cell];
    }

    /** The same for all cells, in a new array. */
    public long[] possible() {
        long[] all = new long[placed.length];
        Arrays.setAll(all, this::possible);
        return all;
    }

    /** The cells that have the digit as a candidate. */
    public long[] placesOf(int digit) {
        return digit < 1 || digit >= placesOfDigit.length ? Bits.NONE : placesOfDigit[digit];
    }

    public long[] openCells() {
        return filledWith[0];
    }

    /** The cells that have the digit, from 1 up, as a candidate or filled in. */
    public long[] holdersOf(int digit) {
        return digit >= filledWith.length ? Bits.NONE : Bits.union(placesOfDigit[digit], filledWith[digit]);
    }

    public boolean isCandidate(int number) {
        return isCandidate[number];
    }

    /** The numbers of the candidates that these cells, in ascending order, have for any of the digits. */
    public int[] candidates(int[] cells, long[] digits) {
        int count = 0;
        for (int cell : cells) {
            count += Bits.commonSize(digitsOfCell[cell], digits);
        }
        int[] numbers = new int[count];
        int found = 0;
        for (int cell : cells) {
            long[] own = digitsOfCell[cell];
            for (int word = 0; word < Math.min(own.length, digits.length); word++) {
                for (long left = digits[word] & own[word]; left != 0; left &= left - 1) {
                    numbers[found++] = numbering.of(cell, word * Long.SIZE + Long.numberOfTrailingZeros(left));
                }
            }
        }
        return numbers;
    }

    /** The position now: the digits placed so far count as entered, and the candidates are the pencil marks. */
    public Puzzle position() {
        Puzzle.Builder now = start.toBuilder();
        for (int cell = 0; cell < placed.length; cell++) {
            int row = shape().rowOf(cell);
            int column = shape().columnOf(cell);
            if (placed[cell] != start.digit(row, column)) {
                now.enter(row, column, placed[cell]);
            }
            for (int digit = 1; placed[cell] == 0 && digit <= numbering.digits(); digit++) {
                if (!Bits.has(digitsOfCell[cell], digit)) {
                    now.erase(row, column, digit);
                }
            }
        }
        return now.build();
    }

    /** If a step's own effects exclude each other, the later one is passed over and the contradiction shows. */
    public void apply(Step step) {
        version++;
        for (Candidate candidate : step.remove()) {
            erase(numbering.of(candidate));
        }
        for (Candidate candidate : step.place()) {
            place(numbering.of(candidate));
        }
    }

    private void place(int number) {
        if (!isCandidate(number)) {
            return;
        }
        int cell = numbering.cell(number);
        placed[cell] = numbering.digit(number);
        Bits.set(filledWith[placed[cell]], cell);
        filledWith[0][cell >>> 6] ^= 1L << cell;
        openCount--;
        if (listener != null) {
            listener.placed(cell, placed[cell]);
        }
        Cover cover = layout.model().core();
        for (int item : cover.itemsOf(number)) {
            for (int rival : cover.optionsOf(item)) {
                if (rival < numbering.size()) {
                    erase(rival);
                }
            }
        }
    }

    private void erase(int number) {
        if (!isCandidate(number)) {
            return;
        }
        int cell = numbering.cell(number);
        int digit = numbering.digit(number);
        isCandidate[number] = false;
        digitsOfCell[cell] = Bits.without(digitsOfCell[cell], digit);
        placesOfDigit[digit][cell >>> 6] ^= 1L << cell;
        if (listener != null) {
            listener.erased(cell, digit);
        }
    }
}
