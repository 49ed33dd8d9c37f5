package org.pencilmark.puzzle;

import java.util.Optional;

/** The shape of a Sudoku, given by the rows and columns of one box. A jigsaw's boxes are single rows. */
public record Shape(int boxHeight, int boxWidth) {
    /** The longest side of a grid. */
    public static final int MAX_SIDE = 36;

    /** The 9x9 grid. */
    public static final Shape CLASSIC = new Shape(3, 3);

    public Shape {
        if (boxHeight < 1
                || boxWidth < 2
                || (long) boxHeight * boxWidth < 4
                || (long) boxHeight * boxWidth > MAX_SIDE) {
            throw new PencilmarkException("boxes of " + boxHeight + "x" + boxWidth
                    + " are not supported: a box has at least 2 columns, and from 4 to " + MAX_SIDE
                    + " cells");
        }
    }

    /** The usual shape for a side: boxes as square as can be, wider than high. Empty if no boxes fit. */
    public static Optional<Shape> ofSide(int side) {
        for (int height = side > MAX_SIDE ? 0 : (int) Math.sqrt(side); height >= 2; height--) {
            if (side % height == 0) {
                return Optional.of(new Shape(height, side / height));
            }
        }
        return Optional.empty();
    }

    /** The number of rows, of columns and of digits. */
    public int side() {
        return boxHeight * boxWidth;
    }

    public int cellCount() {
        return side() * side();
    }

    /** A cell's place in a list that runs row by row, from 0. Rows and columns count from 1. */
    public int indexOf(int row, int column) {
        int side = side();
        if (row < 1 || row > side || column < 1 || column > side) {
            throw new PencilmarkException("there is no r" + row + "c" + column + " in a " + this + " grid");
        }
        return (row - 1) * side + column - 1;
    }

    /** The grid's size, such as {@code 9x9}. */
    @Override
    public String toString() {
        return side() + "x" + side();
    }
}
