package org.pencilmark.format;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** The size, and then any board: Q is a given queen, q an entered one, x a square that is ruled out, and a dot any other. */
record QueensText() implements Dialect {
    private static final String SIGNS = ".xQq";

    @Override
    public Puzzle read(List<String> lines, Expected expected) {
        Shape shape = Shape.of(Kind.QUEENS, Dialect.size(lines.get(0), "queens 8"));
        Puzzle.Builder position = Puzzle.builder(shape);
        BitSet taken = new BitSet();
        Signs.read(lines, 1, shape, SIGNS, (row, column, sign) -> {
            if (sign > 1 && taken.get(row)) {
                throw new Misread("row " + row + " has two queens; keep one", row);
            }
            taken.set(row, sign > 1 || taken.get(row));
            switch (SIGNS.charAt(sign)) {
                case 'x' -> position.erase(row, 1, column);
                case 'Q' -> position.give(row, 1, column);
                case 'q' -> position.enter(row, 1, column);
                default -> {}
            }
        });
        return position.build();
    }

    @Override
    public String write(Puzzle position) {
        boolean blank = !position.hasMarks() && Collections.max(position.digits()) == 0;
        return "queens " + position.shape().side() + "\n"
                + (blank ? "" : Signs.write(position.shape(), (row, column) -> sign(position, row, column, true, "q")));
    }

    @Override
    public String draw(Puzzle position, boolean marks, Drawing.Style style) {
        return Signs.write(
                position.shape(),
                (row, column) -> (column == 1 ? String.format(Locale.ROOT, "%3d  ", row) : "")
                        + (position.allows(row, 1, column)
                                ? style.apply(row, 1, sign(position, row, column, marks, "Q"))
                                : sign(position, row, column, marks, "Q")));
    }

    private static String sign(Puzzle position, int row, int column, boolean marks, String entered) {
        if (position.digit(row, 1) == column) {
            return position.isEntered(row, 1) ? entered : "Q";
        }
        return marks && position.digit(row, 1) == 0 && !position.allows(row, 1, column) ? "x" : ".";
    }
}
