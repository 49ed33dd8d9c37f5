package org.pencilmark.facts;

import java.util.function.Predicate;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.cover.Numbering;

/** A fact: the whole grid. Its rows, columns and boxes are only geometry; constraint rules make houses of them. */
@ClassReactive
public final class Grid {
    final Layout layout;
    final Numbering numbering;
    private final Cell[] cells;
    private final House[] houses;
    private final Cells allCells;
    private final Digits allDigits;

    /** The board that owns the two arrays fills them. */
    Grid(Layout layout, Cell[] cells, House[] houses) {
        this.layout = layout;
        this.cells = cells;
        this.houses = houses;
        numbering = layout.numbering();
        allCells = new Cells(this, Bits.range(0, cells.length));
        allDigits = new Digits(Bits.range(1, numbering.side() + 1));
    }

    /** The number of rows, of columns and of digits. */
    public int side() {
        return numbering.side();
    }

    /** 1 to {@link #side}. */
    public Digits digits() {
        return allDigits;
    }

    public Cells cells() {
        return allCells;
    }

    public Cell cell(int row, int column) {
        return cells[layout.shape().indexOf(row, column)];
    }

    public Cells row(int number) {
        return where(cell -> cell.row() == number);
    }

    public Cells column(int number) {
        return where(cell -> cell.column() == number);
    }

    /** Boxes count from 1, in reading order. */
    public Cells box(int number) {
        int height = layout.shape().boxHeight();
        int width = layout.shape().boxWidth();
        return where(cell -> (cell.row() - 1) / height * height + (cell.column() - 1) / width + 1 == number);
    }

    /** The cells that pass a test. */
    public Cells where(Predicate<Cell> test) {
        long[] words = Bits.sizedFor(cells.length);
        for (Cell cell : cells) {
            if (test.test(cell)) {
                Bits.set(words, cell.index);
            }
        }
        return new Cells(this, words);
    }

    int cellCount() {
        return cells.length;
    }

    int houseCount() {
        return houses.length;
    }

    Cell cellAt(int index) {
        return cells[index];
    }

    House houseAt(int index) {
        return houses[index];
    }

    boolean isCandidate(int number) {
        return cells[numbering.cell(number)].has(numbering.digit(number));
    }

    @Override
    public String toString() {
        return "the grid";
    }
}
