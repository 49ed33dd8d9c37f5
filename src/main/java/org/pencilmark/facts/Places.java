package org.pencilmark.facts;

import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.ClassReactive;
import org.pencilmark.board.Bits;

/** A fact: the cells where a digit can still go in a house. There is one for each digit that the house lacks. */
@ClassReactive
public final class Places implements Choice {
    private final House house;
    private final int digit;
    private @Nullable Cells cells;
    private int count;
    private @Nullable Houses crossing;

    Places(House house, int digit, Cells cells) {
        this.house = house;
        this.digit = digit;
        this.cells = cells;
        count = cells.size();
    }

    public House house() {
        return house;
    }

    public int digit() {
        return digit;
    }

    public Cells cells() {
        if (cells == null) {
            cells = house.cells().having(digit);
        }
        return cells;
    }

    /** The number of cells. */
    @Override
    public int count() {
        return count;
    }

    @Override
    public Candidates candidates() {
        return cells().candidates(digit);
    }

    /** Whether the house has only one open cell. */
    public boolean isLast() {
        return house.open().size() == 1;
    }

    /** The lines that cross the house at these places: columns for a row, rows for a column, and otherwise none. */
    public Houses crossing() {
        if (crossing == null) {
            Houses none = new Houses(cells().grid, Bits.NONE);
            crossing = house.isRow() ? cells().columns() : house.isColumn() ? cells().rows() : none;
        }
        return crossing;
    }

    /** Whether the two are in different houses of one kind: two rows, say. */
    public boolean parallelTo(Places other) {
        return house.index != other.house.index && house.kind().equals(other.house.kind());
    }

    /** Whether these come later, by house and then by digit: the way to match each pair once. */
    public boolean follows(Places other) {
        return house.index == other.house.index ? digit > other.digit : house.follows(other.house);
    }

    /** The board has lost one of the cells. */
    void erased() {
        cells = null;
        count--;
        crossing = null;
    }

    /** Such as "7 in row 2". */
    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
