package org.pencilmark.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position of any {@link Kind}: givens, the digits that a player entered, pencil marks, and further clues. Immutable. Rows,
 * columns and digits count from 1.
 */
public final class Puzzle {
    private final Shape shape;
    private final int[] digits;
    private final BitSet entered;
    private final BitSet erased;
    private final List<ExtraClue> clues;

    /**
     * A clue other than a digit, for a constraint rule to interpret: a cage and its sum, say.
     *
     * @param groups the cells that it concerns, in the clue's own order, by {@link Shape#indexOf}. Most clues have one
     *     group, and a variant has none
     * @param values its numbers. A lone 0 is the same as none
     */
    public record ExtraClue(String name, List<List<Integer>> groups, List<Integer> values) {
        public ExtraClue {
            groups = groups.stream()
                    .filter(group -> !group.isEmpty())
                    .map(List::copyOf)
                    .toList();
            values = values.equals(List.of(0)) ? List.of() : List.copyOf(values);
        }

        /** A clue with one group of cells and one value. */
        public ExtraClue(String name, List<Integer> cells, int value) {
            this(name, List.of(cells), List.of(value));
        }

        /** The cells of all its groups, one group after another. */
        public List<Integer> cells() {
            return groups.size() == 1
                    ? groups.get(0)
                    : groups.stream().flatMap(List::stream).toList();
        }

        /** Its first value, or 0. */
        public int value() {
            return values.isEmpty() ? 0 : values.get(0);
        }
    }

    private Puzzle(Builder builder) {
        shape = builder.shape;
        digits = builder.digits.clone();
        entered = (BitSet) builder.entered.clone();
        erased = (BitSet) builder.erased.clone();
        clues = List.copyOf(builder.clues);
    }

    /** Starts an empty grid. */
    public static Builder builder(Shape shape) {
        return new Builder(shape);
    }

    /** Starts a grid that is a copy of this one. */
    public Builder toBuilder() {
        Builder copy = new Builder(shape);
        System.arraycopy(digits, 0, copy.digits, 0, digits.length);
        copy.entered.or(entered);
        copy.erased.or(erased);
        copy.clues.addAll(clues);
        return copy;
    }

    public Shape shape() {
        return shape;
    }

    Shape shapeOf(Kind expected) {
        if (shape.kind() != expected) {
            throw new PencilmarkException("this is a " + shape.kind().noun() + ", not a " + expected.noun());
        }
        return shape;
    }

    /** The cell's digit, given or entered, or 0 if the cell is open. */
    public int digit(int row, int column) {
        return digits[shape.indexOf(row, column)];
    }

    /** Whether the cell holds a digit that is not a given. */
    public boolean isEntered(int row, int column) {
        return entered.get(shape.indexOf(row, column));
    }

    /** Whether the cell holds this digit, or is open with the digit not erased from its pencil marks. */
    public boolean allows(int row, int column, int digit) {
        int cell = shape.indexOf(row, column);
        int mark = mark(shape, cell, digit);
        return digits[cell] == 0 ? !erased.get(mark) : digits[cell] == digit;
    }

    /** The same for a candidate. */
    public boolean allows(Candidate candidate) {
        return allows(candidate.row(), candidate.column(), candidate.digit());
    }

    /** Whether some digit is erased from the pencil marks of an open cell. */
    public boolean hasMarks() {
        return !erased.isEmpty();
    }

    public boolean hasEnteredDigits() {
        return !entered.isEmpty();
    }

    /** The digits row by row, with 0 for an open cell. */
    public List<Integer> digits() {
        return Arrays.stream(digits).boxed().toList();
    }

    public List<ExtraClue> clues() {
        return clues;
    }

    /** The position after a step: its digits entered, and its removals erased from the pencil marks. */
    public Puzzle after(Step step) {
        Builder next = toBuilder();
        step.remove().forEach(gone -> next.erase(gone.row(), gone.column(), gone.digit()));
        step.place().forEach(placed -> next.enter(placed.row(), placed.column(), placed.digit()));
        return next.build();
    }

    /** The position with the digits, row by row, entered in its open cells. */
    @Internal
    public Puzzle filledWith(int[] grid) {
        Builder full = toBuilder();
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] == 0) {
                full.enter(shape.rowOf(cell), shape.columnOf(cell), grid[cell]);
            }
        }
        return full.build();
    }

    /** The position with no pencil mark erased. */
    @Internal
    public Puzzle withoutMarks() {
        Builder bare = toBuilder();
        bare.erased.clear();
        return bare.build();
    }

    /** The position with these clues in place of its own. */
    @Internal
    public Puzzle withClues(List<ExtraClue> others) {
        Builder changed = toBuilder();
        changed.clues.clear();
        others.forEach(changed::clue);
        return changed.build();
    }

    /** The puzzle as it was set: without entered digits and pencil marks. */
    public Puzzle givensOnly() {
        Builder bare = toBuilder();
        entered.stream().forEach(cell -> bare.digits[cell] = 0);
        bare.entered.clear();
        bare.erased.clear();
        return bare.build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that
                && shape.equals(that.shape)
                && Arrays.equals(digits, that.digits)
                && entered.equals(that.entered)
                && erased.equals(that.erased)
                && clues.equals(that.clues);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shape, Arrays.hashCode(digits), entered, erased, clues);
    }

    /** The digits on one line, with a dot for an open cell; above 9x9, with blanks between them. */
    @Override
    public String toString() {
        return Arrays.stream(digits)
                .mapToObj(digit -> digit == 0 ? "." : Integer.toString(digit))
                .collect(Collectors.joining(shape.digits() > 9 ? " " : ""));
    }

    private static int mark(Shape shape, int cell, int digit) {
        if (digit < 1 || digit > shape.digits()) {
            throw new PencilmarkException("there is no digit " + digit + " in a " + shape + " grid");
        }
        return cell * shape.digits() + digit - 1;
    }

    /** Sets a puzzle up cell by cell. Not thread-safe. */
    public static final class Builder {
        private final Shape shape;
        private final int[] digits;
        private final BitSet entered = new BitSet();
        private final BitSet erased = new BitSet();
        private final List<ExtraClue> clues = new ArrayList<>();

        private Builder(Shape shape) {
            this.shape = shape;
            digits = new int[shape.cellCount()];
        }

        /** Sets a digit as part of the puzzle. A {@linkplain Kind#isBinary binary} kind has no givens, and enters it. */
        public Builder give(int row, int column, int digit) {
            entered.set(fill(row, column, digit), shape.kind().isBinary());
            return this;
        }

        /**
         * Sets a digit as a player would.
         *
         * @throws PencilmarkException if the cell has a given
         */
        public Builder enter(int row, int column, int digit) {
            requireNoGiven(row, column);
            entered.set(fill(row, column, digit));
            return this;
        }

        /**
         * Takes an entered digit out of a cell, if it has one.
         *
         * @throws PencilmarkException if the cell has a given
         */
        public Builder clear(int row, int column) {
            requireNoGiven(row, column);
            digits[shape.indexOf(row, column)] = 0;
            entered.clear(shape.indexOf(row, column));
            return this;
        }

        /** Puts a digit back among a cell's pencil marks, if it was erased. */
        public Builder restore(int row, int column, int digit) {
            erased.clear(mark(shape, shape.indexOf(row, column), digit));
            return this;
        }

        /** Takes a digit out of an open cell's pencil marks. A filled cell has none, and is left as it is. In a {@linkplain Kind#isBinary binary} kind, that enters the other digit. */
        public Builder erase(int row, int column, int digit) {
            int cell = shape.indexOf(row, column);
            erased.set(mark(shape, cell, digit), digits[cell] == 0);
            return digits[cell] == 0 && shape.kind().isBinary()
                    ? enter(row, column, Kind.MARKED + Kind.CROSSED - digit)
                    : this;
        }

        public Builder clue(ExtraClue clue) {
            if (clue.cells().stream().anyMatch(cell -> cell < 0 || cell >= digits.length)) {
                throw new PencilmarkException("the clue \"" + clue.name() + "\" has a cell outside the grid");
            }
            Integer needed = shape.kind().traits().clues().get(clue.name());
            if (needed != null && clue.cells().size() != needed) {
                throw new PencilmarkException("the clue \"" + clue.name() + "\" needs " + Words.count(needed, "cell"));
            }
            clues.add(clue);
            return this;
        }

        public Puzzle build() {
            return new Puzzle(this);
        }

        private void requireNoGiven(int row, int column) {
            int cell = shape.indexOf(row, column);
            if (digits[cell] != 0 && !entered.get(cell)) {
                throw new PencilmarkException(shape.kind().cell(row, column) + " is given, and takes no other digit");
            }
        }

        private int fill(int row, int column, int digit) {
            int cell = shape.indexOf(row, column);
            int firstMark = mark(shape, cell, digit) - digit + 1;
            erased.clear(firstMark, firstMark + shape.digits());
            digits[cell] = digit;
            return cell;
        }
    }
}
