package org.pencilmark.kinds.sudoku;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Warnings;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import org.pencilmark.search.dlx.Dlx;

/**
 * Finds the grid in a table that may have empty rows and columns round it. The whole table wins if boxes divide it,
 * unless it is plainly not meant: its digits clash and those of a smaller grid do not, or they are a 9x9 puzzle with one solution.
 *
 * @param table rows of one length
 * @param box the boxes, if they are known
 */
record Margins(List<List<String>> table, @Nullable Shape box) {
    private static final int CLASSIC = Shape.CLASSIC.side();

    /** A square part of the table that has all of its digits. */
    private record Window(int top, int left, Shape shape, List<String> cells) {
        boolean clashes() {
            Set<String> seen = new HashSet<>();
            return IntStream.range(0, cells.size())
                    .anyMatch(cell -> cells.get(cell).matches("[1-9]\\d?")
                            && !seen.add(shape.boxOf(cell) + ":" + cells.get(cell)));
        }

        /** Whether it is a 9x9 puzzle with one solution, which the digits of a larger grid are not by chance. */
        boolean isProperPuzzle() {
            if (shape.side() != CLASSIC) {
                return false;
            }
            int count = shape.cellCount();
            int[][] options = IntStream.range(0, count * CLASSIC)
                    .filter(option ->
                            cells.get(option / CLASSIC).matches("[^1-9]?|" + (option % CLASSIC + 1) + "(\\.0+)?"))
                    .mapToObj(option -> items(option / CLASSIC, option % CLASSIC))
                    .toArray(int[][]::new);
            Cover cover = new Cover(Collections.nCopies(4 * count, ""), 4 * count, options);
            Dlx search = new Dlx(cover, cover.allOptions(), new Deadline(null));
            search.count(2);
            return search.counted() == 1;
        }

        /** The cell, and the digit in its row, its column and its box. */
        private int[] items(int cell, int digit) {
            int[] houses = {shape.rowOf(cell), CLASSIC + shape.columnOf(cell), 2 * CLASSIC + shape.boxOf(cell)};
            return IntStream.concat(
                            IntStream.of(cell),
                            Arrays.stream(houses).map(house -> shape.cellCount() + (house - 1) * CLASSIC + digit))
                    .toArray();
        }
    }

    Puzzle read(Warnings warnings) {
        int height = table.size();
        int width = table.get(0).size();
        List<Window> all = sides(height, width).flatMap(this::windows).toList();
        if (all.isEmpty()) {
            throw misfit(height, width);
        }
        List<Window> likely = all.size() == 1
                ? all
                : Stream.<Predicate<Window>>of(Window::isProperPuzzle, window -> !window.clashes(), window -> true)
                        .map(test -> all.stream().filter(test).toList())
                        .filter(passed -> !passed.isEmpty())
                        .findFirst()
                        .orElseThrow();
        Window first = likely.get(0);
        List<Window> rivals = likely.stream()
                .filter(window -> !window.cells.equals(first.cells))
                .toList();
        if (rivals.stream().anyMatch(window -> window.shape.equals(first.shape))) {
            throw new FormatException(
                    "there are " + height + " rows of " + width + " cells, and it is unclear which of the"
                            + " empty ones belong to the grid; write 0 in its first and last cell");
        }
        int side = first.shape.side();
        if (box == null && side < Math.min(height, width)) {
            warnings.add("the empty rows and columns are taken for a margin round a " + first.shape + " grid; if they"
                    + " belong to it, write 0 in its first and last cell");
        } else if (rivals.stream().anyMatch(window -> window.shape.side() == CLASSIC)) {
            warnings.add(
                    "this is read as a " + first.shape + " grid; if it is a 9x9 grid with a margin, give --box 3x3");
        }
        return CellReader.read(first.shape, first.cells, first.top, warnings);
    }

    /** The most likely first. A table with nine rows or nine columns is meant as a 9x9 grid. */
    private Stream<Shape> sides(int height, int width) {
        int most = Math.min(height, width);
        if (box != null || height == CLASSIC || width == CLASSIC) {
            return Stream.of(box != null ? box : Shape.CLASSIC);
        }
        // A square that boxes divide gives way only to a 9x9 grid, or a slip in it would make it any smaller one.
        int least = height == width && Shape.ofSide(most).isPresent() ? most : 4;
        return Stream.concat(Stream.of(most, CLASSIC), Stream.iterate(most, side -> side >= least, side -> side - 1))
                .distinct()
                .flatMap(side -> Shape.ofSide(side).stream());
    }

    private Stream<Window> windows(Shape shape) {
        int side = shape.side();
        int height = table.size();
        int width = table.get(0).size();
        boolean whole = side == height && side == width;
        if (!whole
                && table.stream()
                        .flatMap(List::stream)
                        .anyMatch(cell -> cell.matches("\\d\\d?") && Integer.parseInt(cell) > side)) {
            return Stream.empty();
        }
        int[] rows = IntStream.range(0, height)
                .filter(row -> !String.join("", table.get(row)).isEmpty())
                .toArray();
        int[] columns = IntStream.range(0, width)
                .filter(column ->
                        table.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toArray();
        return starts(rows, height, side)
                .flatMap(top -> starts(columns, width, side)
                        .map(left -> new Window(
                                top,
                                left,
                                shape,
                                table.subList(top, top + side).stream()
                                        .flatMap(row -> row.subList(left, left + side).stream())
                                        .toList())));
    }

    /** Where a stretch of a side's length may start, if it is to hold all the places that are in use. */
    private static Stream<Integer> starts(int[] used, int length, int side) {
        return IntStream.rangeClosed(0, length - side)
                .filter(start ->
                        used.length == 0 ? start == 0 : start <= used[0] && used[used.length - 1] < start + side)
                .boxed();
    }

    private FormatException misfit(int height, int width) {
        if (height == width) {
            CellReader.shape(height, box);
        }
        return new FormatException("the grid has " + Words.count(height, "row") + " of " + width
                + " cells, expected as many rows as cells"
                + (table.stream().anyMatch(row -> row.contains(""))
                        ? "; clear the cells around the grid, and write 0 in a cell of each empty row or column"
                                + (height < width ? "; a row that has text and no digit is taken for a title" : "")
                        : ""));
    }
}
