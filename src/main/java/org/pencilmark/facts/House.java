package org.pencilmark.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Layout;
import org.pencilmark.infer.Subsets;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Words;

/** A fact: cells that hold each digit once. Constraint rules declare the houses; deduction rules match them. */
@ClassReactive
public final class House implements Shown {

    final int index;
    private final String kind;
    private final int number;
    private final Cells cells;
    private final boolean row;
    private final boolean column;
    private final boolean box;
    private Cells open;
    private @Nullable String name;
    private @Nullable Phrase phrase;

    /**
     * Declares a house, in a constraint rule.
     *
     * @param kind "row", "column", "box", or a word of your own
     * @param number tells it from the other houses of its kind
     */
    public House(String kind, int number, Cells cells) {
        this(0, kind, number, cells, cells);
        if (cells.size() != cells.grid.side()) {
            throw new PencilmarkException(
                    this + " has " + Words.count(cells.size(), "cell") + ", but a house needs " + cells.grid.side());
        }
    }

    House(int index, String kind, int number, Cells cells, Cells open) {
        this.index = index;
        this.kind = kind;
        this.number = number;
        this.cells = cells;
        this.open = open;
        row = kind.equals(Layout.ROW);
        column = kind.equals(Layout.COLUMN);
        box = kind.equals(Layout.BOX);
    }

    public String kind() {
        return kind;
    }

    public int number() {
        return number;
    }

    public boolean isRow() {
        return row;
    }

    public boolean isColumn() {
        return column;
    }

    public boolean isBox() {
        return box;
    }

    /** Whether it is a row or a column. */
    public boolean isLine() {
        return row || column;
    }

    public Cells cells() {
        return cells;
    }

    /** The cells that are not filled yet. */
    public Cells open() {
        return open;
    }

    /** Every set of up to {@code most} of the digits it lacks with at most {@code spare} more places than digits, and no single. */
    public List<Digits> subsets(int most, int spare) {
        return Subsets.ofDigits(cells.grid.board, open.words(), most, spare, Digits::new);
    }

    /** The set of this house and the other. */
    public Houses plus(House other) {
        return Houses.of(this).plus(other);
    }

    /** This house, a later one of its kind, and those between them. */
    public Houses through(House last) {
        return new Houses(cells.grid, Bits.range(index, last.index + 1));
    }

    /** Whether this house comes later, with rows before columns before the rest: the way to match each pair once. */
    public boolean follows(House other) {
        return index > other.index;
    }

    void close(Cell cell) {
        open = open.without(cell);
    }

    Phrase phrase() {
        if (phrase == null) {
            phrase = FactPhrases.numbered(kind, new Phrase.Numeral(number));
        }
        return phrase;
    }

    /** The house's name, such as "row 2". */
    @Override
    public String toString() {
        if (name == null) {
            name = kind + " " + number;
        }
        return name;
    }
}
