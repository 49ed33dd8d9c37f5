package org.pencilmark.puzzle;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's kind and size, which settle its cells and digits. Immutable.
 *
 * <p>Cells have a row and a column, from 1. A Slitherlink's are those of a lattice in which dots and squares take up a
 * row and a column too: the first dot is at 1, 1, the edge to its right at 1, 2, and the first square at 2, 2. A queen
 * and a vertex are in column 1.
 */
public final class Shape {
    /** The longest side of a Sudoku. */
    public static final int MAX_SIDE = 36;

    /** The shortest side of a Latin square. Boxes need at least 4. */
    public static final int MIN_SIDE = 3;

    /** The 9x9 Sudoku. */
    public static final Shape CLASSIC = new Shape(3, 3);

    private final Kind kind;
    private final int height;
    private final int width;
    private final int boxHeight;
    private final boolean fewest;
    private final Geometry.Arrangement arrangement;
    private final int columns;
    private final int digits;

    /** A Sudoku, by the rows and columns of one box. The boxes of a jigsaw or a Latin square are single rows. */
    public Shape(int boxHeight, int boxWidth) {
        this(Kind.SUDOKU, side(boxHeight, boxWidth), boxHeight * boxWidth, boxHeight, false);
    }

    private Shape(Kind kind, int height, int width, int boxHeight, boolean fewest) {
        this.kind = kind;
        this.height = height;
        this.width = width;
        this.boxHeight = boxHeight;
        this.fewest = fewest;
        arrangement = kind.traits().arrangement();
        columns = arrangement == Geometry.Arrangement.LIST ? 1 : isLattice() ? 2 * width + 1 : width;
        digits = kind.isBinary() ? 2 : width;
    }

    private static int side(int boxHeight, int boxWidth) {
        long side = (long) boxHeight * boxWidth;
        if (boxHeight < 1 || boxWidth < 2 || side < MIN_SIDE || side > MAX_SIDE) {
            throw new PencilmarkException("boxes of " + boxHeight + "x" + boxWidth
                    + " are not supported: a box has at least 2 columns, and from " + MIN_SIDE + " to " + MAX_SIDE
                    + " cells");
        }
        return (int) side;
    }

    /** The usual Sudoku for a side: boxes as square as can be, wider than high. Empty if no boxes fit. */
    public static Optional<Shape> ofSide(int side) {
        for (int height = side > MAX_SIDE ? 0 : (int) Math.sqrt(side); height >= 2; height--) {
            if (side % height == 0) {
                return Optional.of(new Shape(height, side / height));
            }
        }
        return Optional.empty();
    }

    /** A square shape; or a graph of so many vertices, with four colours. */
    public static Shape of(Kind kind, int side) {
        return of(kind, kind.geometry().usualWidth(side), side);
    }

    /**
     * A shape of so many squares across and down. A graph's width is its colours, and its height its vertices.
     *
     * @throws PencilmarkException if the kind has no such size
     */
    public static Shape of(Kind kind, int width, int height) {
        kind.geometry().checkSize(width, height);
        return kind == Kind.SUDOKU ? ofSide(width).orElseThrow() : new Shape(kind, height, width, 1, false);
    }

    /** The same shape, but one that {@link #seeksFewestDigits}. */
    @Internal
    public Shape withFewestDigits() {
        return new Shape(kind, height, width, boxHeight, true);
    }

    public Kind kind() {
        return kind;
    }

    /** The squares down, or the vertices. */
    public int height() {
        return height;
    }

    /** The squares across, or the colours. */
    public int width() {
        return width;
    }

    /** The greater of the height and the width. */
    public int side() {
        return Math.max(height, width);
    }

    /** The rows of a Sudoku's box. */
    public int boxHeight() {
        return boxHeight;
    }

    /** The columns of a Sudoku's box. */
    public int boxWidth() {
        return width / boxHeight;
    }

    /** The greatest row of a cell. */
    public int rows() {
        return isLattice() ? 2 * height + 1 : height;
    }

    /** The greatest column of a cell. */
    public int columns() {
        return columns;
    }

    /** The greatest digit. */
    public int digits() {
        return digits;
    }

    /** Whether {@link #digits} is only a bound that is known to be enough, and a solve looks for the fewest. */
    public boolean seeksFewestDigits() {
        return fewest;
    }

    public int cellCount() {
        return rows() * columns / (isLattice() ? 2 : 1);
    }

    /** Whether a cell has this row and column. */
    public boolean has(int row, int column) {
        return row >= 1 && row <= rows() && column >= 1 && column <= columns && !(isLattice() && row % 2 == column % 2);
    }

    /** A cell's place in a list that runs row by row, from 0. */
    public int indexOf(int row, int column) {
        if (!has(row, column)) {
            if (arrangement == Geometry.Arrangement.LIST && column != 1) {
                throw new PencilmarkException("the cells of a " + kind.noun() + " are all in column 1, not " + column);
            }
            throw new PencilmarkException("there is no " + kind.cell(row, column) + " in a " + this + " "
                    + kind.geometry().gridNoun());
        }
        int place = (row - 1) * columns + column - 1;
        return isLattice() ? place / 2 : place;
    }

    public int rowOf(int index) {
        return (isLattice() ? 2 * index + 1 : index) / columns + 1;
    }

    public int columnOf(int index) {
        return (isLattice() ? 2 * index + 1 : index) % columns + 1;
    }

    /** The number of a cell's box in a Sudoku, from 1, in reading order. */
    public int boxOf(int index) {
        return (rowOf(index) - 1) / boxHeight * boxHeight + (columnOf(index) - 1) / boxWidth() + 1;
    }

    /** A digit in the cell at a place of the list. */
    public Candidate candidate(int index, int digit) {
        return new Candidate(kind, rowOf(index), columnOf(index), digit);
    }

    /** Its rows have an odd length, so every second place of the lattice is an edge. */
    private boolean isLattice() {
        return arrangement == Geometry.Arrangement.EDGES;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that
                && kind == that.kind
                && height == that.height
                && width == that.width
                && boxHeight == that.boxHeight
                && fewest == that.fewest;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), height, width, boxHeight, fewest);
    }

    /** The size, width first, such as {@code 9x9}; or the like of {@code 11-vertex}. */
    @Override
    public String toString() {
        return kind.geometry().size(this);
    }
}
