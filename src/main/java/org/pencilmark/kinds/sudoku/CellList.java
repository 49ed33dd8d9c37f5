package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Reads a puzzle from all of its cells in one list or one string, which tells its size. */
final class CellList {
    private CellList() {}

    /** A puzzle of one character a cell, or of one character a candidate. */
    static Puzzle string(String text, @Nullable Shape box, Warnings warnings) {
        int side = (int) Math.round(Math.cbrt(text.length()));
        if (side * side * side == text.length() && isMarks(text, side, box)) {
            return marks(text, CellReader.shape(side, box), warnings);
        }
        return read(CellReader.characters(text), "character", box, warnings);
    }

    static Puzzle cells(List<String> cells, @Nullable Shape box, Warnings warnings) {
        return read(cells, "cell", box, warnings);
    }

    private static Puzzle read(List<String> cells, String unit, @Nullable Shape box, Warnings warnings) {
        int side = (int) Math.round(Math.sqrt(cells.size()));
        if (side * side != cells.size() || side < 4 || (box != null && box.side() != side)) {
            Shape nearest = box != null ? box : nearestShape(cells.size());
            throw new FormatException("the puzzle has " + Words.count(cells.size(), unit) + ", expected "
                    + nearest.cellCount() + " for a " + nearest + " grid"
                    + (side > Shape.MAX_SIDE && box == null ? ", the largest" : ""));
        }
        return CellReader.read(CellReader.shape(side, box), cells, warnings);
    }

    /** A less common size is only suggested when the length is all but right for it. */
    private static Shape nearestShape(int length) {
        return IntStream.rangeClosed(4, Shape.MAX_SIDE)
                .mapToObj(Shape::ofSide)
                .flatMap(Optional::stream)
                .filter(shape -> shape.side() == 9
                        || (length > 81 && shape.boxHeight() == shape.boxWidth())
                        || Math.abs(shape.cellCount() - length) <= 2)
                .min(Comparator.comparingInt(shape -> Math.abs(shape.cellCount() - length)))
                .orElseThrow();
    }

    /** In a line of pencil marks each character is a blank, or the digit that belongs at its place. */
    private static boolean isMarks(String text, int side, @Nullable Shape box) {
        if (box != null) {
            return box.side() == side;
        }
        long misplaced = IntStream.range(0, text.length())
                .filter(i -> mark(text, i, side) == Alphabet.UNKNOWN)
                .count();
        long marks = IntStream.range(0, text.length())
                .filter(i -> mark(text, i, side) > 0)
                .count();
        return side >= 4 && marks * marks > text.length() && 4 * misplaced < marks;
    }

    private static int mark(String text, int index, int side) {
        char c = Character.toUpperCase(text.charAt(index));
        int digit = index % side + 1;
        return c == Alphabet.symbol(digit) ? digit : c == '0' || Alphabet.isBlank(c) ? Alphabet.OPEN : Alphabet.UNKNOWN;
    }

    private static Puzzle marks(String text, Shape shape, Warnings warnings) {
        int side = shape.side();
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            StringJoiner marks = new StringJoiner("/").setEmptyValue(CellReader.NO_MARKS);
            for (int index = cell * side; index < (cell + 1) * side; index++) {
                int mark = mark(text, index, side);
                if (mark == Alphabet.UNKNOWN) {
                    throw new FormatException(
                            "the pencil marks of r" + (cell / side + 1) + "c" + (cell % side + 1) + " are "
                                    + Words.quote(text.substring(cell * side, (cell + 1) * side))
                                    + "; each place takes its own digit or a dot");
                } else if (mark != Alphabet.OPEN) {
                    marks.add(Integer.toString(mark));
                }
            }
            cells.add(marks.toString());
        }
        return CellReader.read(shape, cells, warnings);
    }
}
