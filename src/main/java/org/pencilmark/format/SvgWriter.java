package org.pencilmark.format;

import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Puzzle;

/** Draws a Sudoku as SVG: its boxes or regions, cages and diagonals, its digits, and any pencil marks that it was given. */
public final class SvgWriter {
    private static final int CELL = 60;
    private static final int MARGIN = 4;
    private static final int INSET = 4;

    /** Across and down, for the four neighbours in turn round a cell. */
    private static final int[][] ROUND = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    private final Puzzle puzzle;
    private final int side;
    private final StringBuilder out = new StringBuilder();

    private SvgWriter(Puzzle puzzle) {
        this.puzzle = puzzle;
        side = puzzle.shape().side();
    }

    public static String write(Puzzle puzzle) {
        return new SvgWriter(puzzle).draw();
    }

    private String draw() {
        int size = side * CELL;
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %<d %d %<d\" font-family=\"sans-serif\" role=\"img\">",
                -MARGIN, size + 2 * MARGIN);
        add("<title>A %s Sudoku</title>", puzzle.shape());
        add("<rect x=\"%d\" y=\"%<d\" width=\"%d\" height=\"%<d\" fill=\"white\"/>", -MARGIN, size + 2 * MARGIN);
        outline(IntStream.range(0, side * side).toArray(), 0, "stroke=\"#bbb\"");
        if (Areas.has(puzzle, "diagonal")) {
            add("<path d=\"M0 0L%d %<dM0 %<dL%<d 0\" stroke=\"#9bd\" stroke-width=\"2\"/>", size);
        }
        outline(Areas.boxes(puzzle), 0, "stroke=\"black\" stroke-width=\"3\" stroke-linecap=\"square\"");
        outline(Areas.owners(puzzle, Areas.CAGE), INSET, "stroke=\"#444\" stroke-dasharray=\"3 3\"");
        new TreeMap<>(Areas.sums(puzzle))
                .forEach((cell, sum) -> text(
                        cell,
                        13,
                        16,
                        12,
                        "fill=\"black\" stroke=\"white\" stroke-width=\"5\" paint-order=\"stroke\"",
                        sum));
        IntStream.range(0, side * side).forEach(this::contents);
        return out.append("</svg>\n").toString();
    }

    private void contents(int cell) {
        int row = cell / side + 1;
        int column = cell % side + 1;
        if (puzzle.digit(row, column) != 0) {
            text(
                    cell,
                    CELL / 2,
                    CELL * 7 / 10,
                    CELL * 11 / 20,
                    puzzle.isEntered(row, column) ? "fill=\"#1a56b0\"" : "font-weight=\"bold\"",
                    puzzle.digit(row, column));
            return;
        }
        int across = (int) Math.ceil(Math.sqrt(side));
        int top = Areas.has(puzzle, Areas.CAGE) ? 16 : INSET;
        int step = (CELL - INSET - top) / across;
        for (int digit = 1; puzzle.hasMarks() && digit <= side; digit++) {
            if (puzzle.allows(row, column, digit)) {
                text(
                        cell,
                        (CELL - (across - 1) * step) / 2 + (digit - 1) % across * step,
                        top + ((digit - 1) / across + 1) * step - 3,
                        step * 4 / 5,
                        "fill=\"#555\"",
                        digit);
            }
        }
    }

    /** Lines round the cells that share an owner, drawn so far inside them. */
    private void outline(int[] owners, int inset, String style) {
        StringBuilder path = new StringBuilder();
        for (int cell = 0; cell < owners.length; cell++) {
            for (int edge = 0; owners[cell] >= 0 && edge < ROUND.length; edge++) {
                if (!joins(owners, cell, ROUND[edge][0], ROUND[edge][1])) {
                    path.append('M').append(end(owners, cell, ROUND[edge], ROUND[(edge + 3) % 4], inset));
                    path.append('L').append(end(owners, cell, ROUND[edge], ROUND[(edge + 1) % 4], inset));
                }
            }
        }
        if (!path.isEmpty()) {
            add("<path d=\"%s\" fill=\"none\" %s/>", path, style);
        }
    }

    /** An edge stops short of an outer corner, and runs on round an inner one. */
    private String end(int[] owners, int cell, int[] outward, int[] along, int inset) {
        boolean inner = joins(owners, cell, along[0] + outward[0], along[1] + outward[1]);
        int reach = CELL / 2 + (!joins(owners, cell, along[0], along[1]) ? -inset : inner ? inset : 0);
        int x = cell % side * CELL + CELL / 2 + outward[0] * (CELL / 2 - inset) + along[0] * reach;
        int y = cell / side * CELL + CELL / 2 + outward[1] * (CELL / 2 - inset) + along[1] * reach;
        return x + " " + y;
    }

    private boolean joins(int[] owners, int cell, int across, int down) {
        int row = cell / side + down;
        int column = cell % side + across;
        return row >= 0 && row < side && column >= 0 && column < side && owners[row * side + column] == owners[cell];
    }

    private void text(int cell, int x, int y, int size, String style, int number) {
        add(
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"middle\" %s>%d</text>",
                cell % side * CELL + x, cell / side * CELL + y, size, style, number);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of the library.
    private void add(String element, Object... values) {
        out.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
