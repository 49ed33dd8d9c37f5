package org.pencilmark.kinds.sudoku;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Passage;
import org.pencilmark.format.Row;
import org.pencilmark.format.RowTable;
import org.pencilmark.format.TextScanner;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Decides how many of some consecutive rows make the next puzzle, and reads it. */
final class GridReader {

    private final List<Row> run;
    private final @Nullable Shape box;
    private final @Nullable Format format;
    private final RowTable table;
    private final int side;

    private GridReader(List<Row> run, TextScanner in) {
        this.run = run;
        box = in.box();
        format = in.expected().format() == Format.TEXT ? null : in.expected().format();
        table = new RowTable(run);
        side = table.side();
    }

    static Optional<Passage> find(TextScanner in, int ahead) throws IOException {
        List<Row> run = in.rows(ahead);
        return run.isEmpty() ? Optional.empty() : Optional.of(new GridReader(run, in).next());
    }

    private Passage next() {
        if (isListOfSmallPuzzles()) {
            return asOneLine();
        }
        int margin = margin();
        if (margin > 0) {
            return grid(run.subList(margin, side), margin);
        }
        if (hasHeading()) {
            return cut(run.subList(0, 1), null);
        }
        if (run.stream().anyMatch(Row::isEmpty) && chunk(0) != side && run.size() != side) {
            return withEmptyRows();
        }
        long regular = run.stream().limit(side).filter(table::isRegular).count();
        if (regular < 2 || (regular < side / 3 && run.size() < side)) {
            return asOneLine();
        }
        return grid(run.subList(0, end()));
    }

    private Passage asOneLine() {
        List<String> cells = table.cells(run.get(0));
        boolean characters = cells.equals(run.get(0).cells(Row.Reading.CHARACTERS))
                && !cells.equals(run.get(0).cells(Row.Reading.WORDS));
        return cut(
                run.subList(0, 1),
                () -> characters ? OneLine.string(String.join("", cells), box) : OneLine.cells(cells, box));
    }

    /** Lines of 16 or 36 cells are the rows of one grid if they can be, and else a 4x4 or 6x6 puzzle each. */
    private boolean isListOfSmallPuzzles() {
        if (format != null || (side != 16 && side != 36)) {
            return format != null && format.isOneLine();
        }
        if (box != null) {
            return box.side() != side;
        }
        List<List<String>> rows = run.stream().limit(side).map(table::cells).toList();
        String small = "[0-" + (int) Math.sqrt(side) + ".xX_*?-]?";
        long large = rows.stream()
                .filter(cells -> !cells.stream().allMatch(cell -> cell.matches(small)))
                .count();
        return (2 * large <= rows.size() || rows.size() == 1) && (rows.size() < side || repeatsADigit(rows));
    }

    private static boolean repeatsADigit(List<List<String>> rows) {
        Set<String> seen = new HashSet<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String cell = rows.get(row).get(column);
                if (cell.matches("[1-9]") && !(seen.add(cell + "r" + row) && seen.add(cell + "c" + column))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * A spreadsheet's grid that starts at B2 or C3 makes a larger square with its margin. It shows by having no digit that
     * only the larger square could have, and too many digits for that to be chance.
     */
    private int margin() {
        if (run.size() != side || !run.get(0).isEmpty() || !run.stream().allMatch(table::isRegular)) {
            return 0;
        }
        List<String> digits = run.stream()
                .flatMap(row -> table.cells(row).stream())
                .filter(cell -> cell.matches("\\d{1,2}"))
                .toList();
        int greatest = digits.stream().mapToInt(Integer::parseInt).max().orElse(side);
        int margin = 0;
        for (int inner = side - 1; inner >= greatest && isMargin(side - 1 - inner); inner--) {
            boolean plausible = box != null
                    ? box.side() == inner
                    : Shape.ofSide(inner).isPresent() && 6 * digits.size() >= inner * inner;
            margin = plausible && (margin == 0 || side - margin != Shape.CLASSIC.side()) ? side - inner : margin;
        }
        return margin;
    }

    private boolean isMargin(int index) {
        return run.get(index).isEmpty()
                && run.stream().allMatch(row -> table.cells(row).get(index).isEmpty());
    }

    /** The boxes that bars in every row mark out, if they do. */
    private @Nullable Shape drawnShape(List<Row> rows) {
        int groups = rows.get(0).cells(Row.Reading.BARRED).size();
        if (groups < 2 || rows.size() % groups != 0 || rows.size() / groups < 2 || rows.size() > Shape.MAX_SIDE) {
            return null;
        }
        int width = rows.size() / groups;
        boolean drawn = rows.stream()
                .map(row -> row.cells(Row.Reading.BARRED))
                .allMatch(parts -> parts.size() == groups
                        && parts.stream()
                                .allMatch(part -> Fields.words(part).size() == width || part.length() == width));
        return drawn ? new Shape(groups, width) : null;
    }

    /** Whether the first row is one too many, and looks it. */
    private boolean hasHeading() {
        if (run.size() < 5 || run.get(0).isEmpty()) {
            return false;
        }
        List<Row> rest = run.subList(1, run.size());
        RowTable below = new RowTable(rest);
        long filled = rest.stream().filter(row -> !row.isEmpty()).count();
        return below.side() >= 4
                && (rest.size() == below.side() || filled == below.side())
                && (below.isLabelled() || (run.size() != side && chunk(0) != side))
                && below.couldBeHeading(run.get(0));
    }

    /** An empty row is spacing if the grid is whole without it, and else a row of open cells. */
    private Passage withEmptyRows() {
        List<Row> filled = run.stream().filter(row -> !row.isEmpty()).toList();
        if (filled.isEmpty()) {
            return cut(run, null);
        }
        if (filled.size() % side == 0) {
            return grid(filled.subList(0, side));
        }
        int first = run.indexOf(filled.get(0));
        int end = run.indexOf(filled.get(filled.size() - 1)) + 1;
        if (end - first == side) {
            return grid(run.subList(first, end));
        }
        if (end - first < side && run.size() > side && (first == 0 || end == run.size())) {
            return grid(first == 0 ? run.subList(0, side) : run.subList(end - side, end));
        }
        if (run.size() % side == 0
                || (run.size() > 2 * side && first == 0 && run.get(side).isEmpty())) {
            return grid(run.subList(0, side));
        }
        return cut(run, () -> {
            throw new FormatException(
                    "there are " + run.size() + " rows of " + side + " cells, and it is unclear which of the"
                            + " empty ones belong to the grid; write 0 in a cell of each that does");
        });
    }

    /** Where the first grid ends: after {@code side} rows, unless the gaps show that it has too few or too many. */
    private int end() {
        if (run.size() > side && (run.get(side).line().afterGap() || !table.isRegular(run.get(side)))) {
            return side;
        }
        int own = chunk(0);
        if (own < 2 * side && own < run.size() && chunk(own) == side) {
            return own;
        }
        return run.size() < 2 * side ? run.size() : side;
    }

    /** The number of rows from this one to the next gap. */
    private int chunk(int from) {
        int end = from + 1;
        while (end < run.size() && !run.get(end).line().afterGap()) {
            end++;
        }
        return end - from;
    }

    private Passage grid(List<Row> rows) {
        return grid(rows, 0);
    }

    private Passage grid(List<Row> rows, int margin) {
        return cut(rows, () -> {
            List<String> cells = new ArrayList<>();
            for (int row = 0; row < rows.size(); row++) {
                List<String> own = table.cells(rows.get(row));
                if (own.size() != side) {
                    throw new FormatException(
                            "row " + (row + 1) + " has " + Words.count(own.size(), "cell") + ", expected " + side, row);
                }
                cells.addAll(own.subList(margin, side));
            }
            if (rows.size() != side - margin) {
                throw new FormatException("the grid has " + Words.count(rows.size(), "row") + " of " + side
                        + " cells, expected as" + " many rows as cells"
                        + (cells.contains("")
                                ? "; clear the cells around the grid, and write 0 in a cell of each empty row or column"
                                : ""));
            }
            return CellReader.read(CellReader.shape(rows.size(), box != null ? box : drawnShape(rows)), cells);
        });
    }

    private static Passage cut(List<Row> rows, @Nullable Supplier<Puzzle> puzzle) {
        return new Passage(Kind.SUDOKU, rows.stream().map(Row::line).toList(), puzzle);
    }
}
