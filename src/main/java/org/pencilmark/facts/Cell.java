package org.pencilmark.facts;

import org.kie.api.definition.type.ClassReactive;

/** A fact: one cell. An open cell has candidates; a filled cell has a digit and no candidates. */
@ClassReactive
public final class Cell implements Choice, Addend, Markable {
    final Grid grid;
    final int index;
    private final int row;
    private final int column;
    private final Cells peers;
    private final boolean given;
    private Digits digits;
    private int count;
    private int digit;

    Cell(Grid grid, int index) {
        this.grid = grid;
        this.index = index;
        row = grid.layout.shape().rowOf(index);
        column = grid.layout.shape().columnOf(index);
        peers = new Cells(grid, grid.layout.peersOf(index));
        refresh();
        given = digit != 0 && !grid.board.start().isEntered(row, column);
    }

    public int row() {
        return row;
    }

    public int column() {
        return column;
    }

    /** The number of its box, or 0 if it is in none. */
    public int box() {
        for (int house : grid.layout.housesOf(index)) {
            if (grid.houseAt(house).isBox()) {
                return grid.houseAt(house).number();
            }
        }
        return 0;
    }

    public boolean isOpen() {
        return digit == 0;
    }

    public boolean isFilled() {
        return digit != 0;
    }

    /** Whether the cell was filled when the puzzle was set, and not by the player or a step. */
    public boolean isGiven() {
        return given;
    }

    /** The digit that fills the cell, or 0. */
    public int digit() {
        return digit;
    }

    /** The digits that are still candidates here. */
    public Digits digits() {
        return digits;
    }

    /** The digits that it may turn out to hold: its candidates, or its digit if it is filled. */
    public Digits possible() {
        return isOpen() ? digits : Digits.of(digit);
    }

    /** The number of candidates. */
    @Override
    public int count() {
        return count;
    }

    /** Whether the digit is still a candidate here. */
    public boolean has(int candidate) {
        return digits.has(candidate);
    }

    @Override
    public Candidates candidates() {
        return new Candidates(grid, grid.board.candidates(new int[] {index}, digits.words));
    }

    /** This cell's candidate for the digit: a set of one, or of none. */
    public Candidates candidates(int candidate) {
        return new Candidates(grid, has(candidate) ? new int[] {grid.numbering.of(index, candidate)} : new int[0]);
    }

    /** Whether the constraints forbid the two cells to hold the same digit. No cell sees itself. */
    public boolean sees(Cell other) {
        return peers.has(other);
    }

    /** Whether this cell sees every one of the others. */
    public boolean sees(Cells others) {
        return others.within(peers);
    }

    /** The cells that this one sees. */
    public Cells peers() {
        return peers;
    }

    /** The cells just above, below and beside it. */
    public Cells neighbours() {
        return grid.where(other -> Math.abs(other.row - row) + Math.abs(other.column - column) == 1);
    }

    /** The houses that this cell lies in. */
    public Houses houses() {
        return Cells.of(this).houses();
    }

    /** The corners of the rectangle that has this cell and the other at opposite ends. */
    public Cells rectangle(Cell opposite) {
        return grid.cellsAt(
                index, opposite.index, grid.cell(row, opposite.column).index, grid.cell(opposite.row, column).index);
    }

    public boolean within(House house) {
        return house.cells().has(this);
    }

    public boolean within(Cells cells) {
        return cells.has(this);
    }

    /** The set of this cell and the other. */
    public Cells plus(Cell other) {
        return grid.cellsAt(index, other.index);
    }

    /** Whether this cell comes later in reading order: the way to match each pair of cells once. */
    public boolean follows(Cell other) {
        return index > other.index;
    }

    /** Reads the board again. */
    void refresh() {
        digit = grid.board.digit(index);
        digits = new Digits(grid.board.digitsOf(index));
        count = digits.size();
    }

    /** The cell's name, such as {@code r4c2}. */
    @Override
    public String toString() {
        return grid.layout.shape().kind().cell(row, column);
    }
}
