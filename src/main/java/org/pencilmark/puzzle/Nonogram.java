package org.pencilmark.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The clues of a nonogram: the lengths of the runs of filled cells in each row, from the left, and in each column, from
 * the top. In a {@link Puzzle}, each run is a clue named "row" or "column" on the first cell of its line.
 */
public record Nonogram(List<List<Integer>> rows, List<List<Integer>> columns) {
    @Internal
    public static final String ROW = "row";

    @Internal
    public static final String COLUMN = "column";

    /** A run of 0 stands for none, and is dropped. */
    public Nonogram {
        rows = checked(rows);
        columns = checked(columns);
    }

    /** The clues of a puzzle of this kind. */
    public static Nonogram of(Puzzle puzzle) {
        Shape shape = puzzle.shapeOf(Kind.NONOGRAM);
        List<List<Integer>> rows = lines(shape.height());
        List<List<Integer>> columns = lines(shape.width());
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            if (clue.name().equals(ROW)) {
                rows.get(shape.rowOf(clue.cells().get(0)) - 1).add(clue.value());
            } else if (clue.name().equals(COLUMN)) {
                columns.get(shape.columnOf(clue.cells().get(0)) - 1).add(clue.value());
            }
        }
        return new Nonogram(rows, columns);
    }

    /** The clues of a picture, given row by row with true for a filled cell. */
    public static Nonogram ofPicture(boolean[][] picture) {
        List<List<Integer>> rows = lines(picture.length);
        List<List<Integer>> columns = lines(picture.length == 0 ? 0 : picture[0].length);
        for (int row = 0; row < rows.size(); row++) {
            if (picture[row].length != columns.size()) {
                throw new PencilmarkException("row " + (row + 1) + " of the picture has "
                        + Words.count(picture[row].length, "cell") + ", expected " + columns.size());
            }
            for (int column = 0; column < columns.size(); column++) {
                if (picture[row][column]) {
                    extend(rows.get(row), column > 0 && picture[row][column - 1]);
                    extend(columns.get(column), row > 0 && picture[row - 1][column]);
                }
            }
        }
        return new Nonogram(rows, columns);
    }

    /**
     * The puzzle, with every cell open.
     *
     * @throws PencilmarkException if it is too large, or has no rows or columns
     */
    public Puzzle toPuzzle() {
        Puzzle.Builder puzzle = Puzzle.builder(Shape.of(Kind.NONOGRAM, columns.size(), rows.size()));
        for (int row = 0; row < rows.size(); row++) {
            for (int run : rows.get(row)) {
                puzzle.clue(new Puzzle.ExtraClue(ROW, List.of(row * columns.size()), run));
            }
        }
        for (int column = 0; column < columns.size(); column++) {
            for (int run : columns.get(column)) {
                puzzle.clue(new Puzzle.ExtraClue(COLUMN, List.of(column), run));
            }
        }
        return puzzle.build();
    }

    private static void extend(List<Integer> runs, boolean last) {
        runs.add(last ? runs.remove(runs.size() - 1) + 1 : 1);
    }

    private static List<List<Integer>> lines(int count) {
        return Stream.<List<Integer>>generate(ArrayList::new).limit(count).toList();
    }

    private static List<List<Integer>> checked(List<List<Integer>> lines) {
        int most = Kind.NONOGRAM.longestSide();
        for (List<Integer> runs : lines) {
            if (runs.size() > most || runs.stream().anyMatch(run -> run < 0 || run > most)) {
                throw new PencilmarkException("a line has up to " + most + " runs of up to " + most + " cells, not "
                        + Words.quote("" + runs));
            }
        }
        return lines.stream()
                .map(runs -> runs.stream().filter(run -> run > 0).toList())
                .toList();
    }
}
