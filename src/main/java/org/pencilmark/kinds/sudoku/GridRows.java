package org.pencilmark.kinds.sudoku;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Fields;

/** Consecutive rows under the cut that makes the most sense of them, without a column of row labels. */
final class GridRows {
    private final List<GridRow> rows;
    private final GridRow.Cut cut;
    private final int width;

    /** How many of the cells of a row are its label: none, the first, or the first and the last. */
    private final int labels;

    /** The rows must not be empty. */
    GridRows(List<GridRow> rows) {
        this.rows = rows;
        cut = Stream.of(GridRow.Cut.values())
                .max(Comparator.comparingDouble(this::fit))
                .orElseThrow();
        width = commonWidth(cut);
        labels = labels();
    }

    /** The number of cells that most rows have. */
    int side() {
        return width - labels;
    }

    boolean isLabelled() {
        return labels > 0;
    }

    boolean isCutIntoCharacters() {
        return cut == GridRow.Cut.CHARACTERS;
    }

    boolean isRegular(GridRow row) {
        return row.cells(cut).size() == width;
    }

    List<String> cells(GridRow row) {
        List<String> all = row.cells(cut);
        return all.isEmpty()
                ? row.cells(GridRow.Cut.WORDS)
                : all.subList(Math.min(labels, 1), Math.max(Math.min(labels, 1), all.size() - labels / 2));
    }

    /**
     * The rows up to that break which comes nearest to making them a square: a gap, the end, or after whole grids a row of
     * another length. They may hold several grids.
     */
    List<GridRow> block() {
        int side = Math.max(1, side());
        return rows.subList(
                0,
                IntStream.rangeClosed(1, rows.size())
                        .filter(end -> isBreak(end, side))
                        .boxed()
                        .min(Comparator.comparingInt(end -> Math.abs(end - side)))
                        .orElseThrow());
    }

    /** Whether the block is just whole grids, with or without its empty rows. */
    boolean isWhole() {
        List<GridRow> block = block();
        return side() >= 4
                && (block.size() % side() == 0
                        || block.stream().filter(row -> !row.isEmpty()).count() == side());
    }

    /** Whether a row above these could be something other than a row of theirs. */
    boolean couldBeTitle(GridRow row) {
        return !isRegular(row)
                || numbersColumns(row)
                || !row.cells(cut).stream().allMatch(cell -> fits(cell, side()));
    }

    /** Whether a row above these has a number or a letter for each column, and perhaps anything in its corner. */
    boolean numbersColumns(GridRow row) {
        return cells(row).size() == side() && Fields.counts(cells(row));
    }

    private boolean isBreak(int end, int side) {
        return end == rows.size() || rows.get(end).line().afterGap() || (end % side == 0 && !isRegular(rows.get(end)));
    }

    /** A first column that counts is labels, unless the rows are a square with it. */
    private int labels() {
        List<List<String>> first = rows.stream()
                .limit(width)
                .takeWhile(this::isRegular)
                .map(row -> row.cells(cut))
                .toList();
        if (width < 5 || (first.size() == width && isBreak(width, width))) {
            return 0;
        }
        for (int count = 1; count <= 2 && width - count >= 4; count++) {
            List<List<String>> grid = first.subList(0, Math.min(first.size(), width - count));
            if (grid.size() == width - count
                    && Fields.counts(grid.stream().map(cells -> cells.get(0)).toList())
                    && (count == 1
                            || grid.stream().allMatch(cells -> cells.get(0).equals(cells.get(width - 1))))) {
                return count;
            }
        }
        return 0;
    }

    /** How nearly the first rows are a square of proper cells. */
    private double fit(GridRow.Cut tried) {
        int common = commonWidth(tried);
        if (common < 4) {
            return common / 100.0;
        }
        List<GridRow> first = rows.subList(0, Math.min(common, rows.size()));
        double points = 0;
        for (GridRow row : first) {
            List<String> cells = row.cells(tried);
            if (cells.size() == common) {
                points += (double) cells.stream()
                                .filter(cell -> fits(cell, common))
                                .count()
                        / common;
            }
        }
        // Mostly a matter of how well the rows that are there agree; then of whether there are enough of them.
        return points / first.size() + 0.25 * first.size() / common;
    }

    private static boolean fits(String cell, int side) {
        if (cell.length() <= 1) {
            return side > 9 || cell.chars().allMatch(c -> Alphabet.isPlain(c) || c == '!');
        }
        return CellReader.isWordForOpen(cell)
                || (side > 9
                        ? cell.matches("[\\w/+]+|\\d+\\.0+")
                        : cell.matches("[u+]?[1-" + side + "/]+|\\d\\.0+|0\\d"));
    }

    private int commonWidth(GridRow.Cut tried) {
        Map<Integer, Integer> votes = new LinkedHashMap<>();
        int voters = 0;
        for (GridRow row : rows) {
            // Only the first grid votes: the next one may be of another size.
            if (voters >= 4 && voters >= leader(votes)) {
                break;
            }
            votes.merge(row.cells(tried).size(), 1, Integer::sum);
            voters++;
        }
        return leader(votes);
    }

    private static int leader(Map<Integer, Integer> votes) {
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
