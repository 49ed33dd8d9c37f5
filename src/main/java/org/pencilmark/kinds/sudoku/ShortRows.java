package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Passage;
import org.pencilmark.format.TextLine;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A grid whose rows end at their last digit, so that a blank line may be a row of open cells, or only spacing. */
final class ShortRows {
    private static final int CLASSIC = Shape.CLASSIC.side();

    private ShortRows() {}

    /**
     * The grid that starts at a line. A 9x9 grid is preferred.
     *
     * @param cut gives the cells of a line, if it may be a row
     */
    static Optional<Passage> find(TextLine first, @Nullable Shape box, Function<TextLine, Optional<List<String>>> cut) {
        if (cut.apply(first).isEmpty()) {
            return Optional.empty();
        }
        List<TextLine> all = first.linesWhile((before, next) -> before.size() <= 2 * Shape.MAX_SIDE
                && (next.isGap() || cut.apply(next).isPresent()));
        List<TextLine> lines = all.stream().filter(line -> !line.isComment()).toList();
        Function<TextLine, List<String>> cells =
                line -> line.isBlank() ? List.of() : cut.apply(line).orElseThrow();
        int widest = lines.stream().map(cells).mapToInt(List::size).max().orElseThrow();
        int wanted = box != null ? box.side() : widest <= CLASSIC ? CLASSIC : widest;
        List<TextLine> withBlanks = upToBlank(lines, wanted);
        List<TextLine> withoutBlanks =
                upToBlank(lines.stream().filter(line -> !line.isBlank()).toList(), wanted);
        int before = first.blanksBefore();
        int after = (int) lines.stream()
                .skip(withBlanks.size())
                .takeWhile(TextLine::isBlank)
                .count();
        if (withBlanks.size() == wanted || withoutBlanks.size() == wanted) {
            return Optional.of(
                    passage(withBlanks.size() == wanted ? withBlanks : withoutBlanks, 0, wanted, box, cells));
        } else if (before + withBlanks.size() + after == wanted) {
            return Optional.of(passage(withBlanks, before, wanted, box, cells));
        }
        List<TextLine> own = upToBlank(lines, widest);
        boolean square = box == null
                && own.size() >= widest
                && widest != CLASSIC
                && own.size() <= widest + 2
                && Shape.ofSide(own.size()).isPresent();
        return Optional.of(
                square
                        ? passage(own, 0, own.size(), null, cells)
                        : Passage.refused(
                                Kind.SUDOKU,
                                withBlanks,
                                "the grid has " + Words.count(withBlanks.size(), "row") + " of up to " + widest
                                        + " cells, expected " + wanted + "; write 0 for each open cell"));
    }

    /** The lines up to the first gap after enough of them, without blank ones at the end. */
    private static List<TextLine> upToBlank(List<TextLine> lines, int enough) {
        int end = Math.min(enough, lines.size());
        while (end < lines.size()
                && !lines.get(end).isBlank()
                && !lines.get(end).afterGap()) {
            end++;
        }
        while (lines.get(end - 1).isBlank()) {
            end--;
        }
        return lines.subList(0, end);
    }

    /** The rows start at {@code top}, and all else is open. */
    private static Passage passage(
            List<TextLine> lines, int top, int side, @Nullable Shape box, Function<TextLine, List<String>> cut) {
        return new Passage(Kind.SUDOKU, lines, warnings -> {
            Shape shape = CellReader.shape(side, box);
            List<String> cells = new ArrayList<>(Collections.nCopies(side * side, ""));
            for (int row = 0; row < lines.size(); row++) {
                List<String> own = cut.apply(lines.get(row));
                if (own.size() > side) {
                    throw new FormatException(
                            "row " + (top + row + 1) + " has " + own.size() + " cells, expected " + side, row);
                }
                for (int column = 0; column < own.size(); column++) {
                    cells.set((top + row) * side + column, own.get(column));
                }
            }
            if (lines.size() < side || (side != CLASSIC && box == null)) {
                warnings.add("the rows stop at their last digit, and are read as a " + shape + " grid"
                        + (lines.size() < side ? " with the blank lines round them" : "")
                        + "; to be sure, write 0 for each open cell");
            }
            return CellReader.read(shape, cells, -top, warnings);
        });
    }
}
