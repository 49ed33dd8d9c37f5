package org.pencilmark.kinds.queens;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.SignGrid;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** The size, and then any board: Q is a given queen, q an entered one, x a square that is ruled out, and a dot any other. */
record QueensText() implements HeadedFormat {
    private static final String SIGNS = ".xQq";

    @Override
    public Kind kind() {
        return Kind.QUEENS;
    }

    /** A bare number is a size, if the user has named the kind. */
    static List<Passage> bareSize(TextLine line, ReadContext context) {
        return context.expected().kind() == Kind.QUEENS && line.stripped().matches("\\d{1,9}")
                ? List.of(new Passage(
                        Kind.QUEENS,
                        List.of(line),
                        warnings -> Puzzle.builder(Shape.of(Kind.QUEENS, Integer.parseInt(line.stripped())))
                                .build()))
                : List.of();
    }

    @Override
    public boolean needsNoHeading(String line, Expected expected) {
        return expected.kind() == Kind.QUEENS && line.matches("[.xXqQ\\s]+");
    }

    @Override
    public boolean resumes(String line, List<TextLine> before) {
        return line.matches("(?i)[.xq\\s]{1,400}");
    }

    @Override
    public Puzzle read(List<TextLine> block, int from, Expected expected, Warnings warnings) {
        List<String> lines = TextLine.texts(block);
        int side =
                from == 0 ? lines.get(0).replaceAll("\\s", "").length() : HeadedFormat.size(block.get(0), "queens 8");
        Shape shape = Shape.of(Kind.QUEENS, side);
        Puzzle.Builder position = Puzzle.builder(shape);
        BitSet taken = new BitSet();
        SignGrid.read(lines, from, shape, SIGNS, (row, column, sign) -> {
            if (sign > 1 && taken.get(row)) {
                throw new FormatException("row " + row + " has two queens; keep one", from + row - 1);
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

    /** What {@link #read} reads, with nothing lost. */
    static String write(Puzzle position) {
        boolean blank = !position.hasMarks() && Collections.max(position.digits()) == 0;
        return "queens " + position.shape().side() + "\n"
                + (blank
                        ? ""
                        : SignGrid.write(position.shape(), (row, column) -> sign(position, row, column, true, "q")));
    }

    static String draw(Puzzle position, boolean marks, CellStyle style) {
        return SignGrid.write(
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
