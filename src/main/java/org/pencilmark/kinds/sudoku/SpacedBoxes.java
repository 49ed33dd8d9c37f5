package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A grid with blanks for its open cells and bars between its boxes, so that a digit's place in its box tells its column. */
final class SpacedBoxes implements TextFormat {
    private static final Pattern ROW = Pattern.compile("(?=.*\\|)[1-9A-G |]++");

    /** The most characters that a cell takes. */
    private static final int WIDEST_CELL = 4;

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        if (!ROW.matcher(first.text()).matches()) {
            return List.of();
        }
        List<TextLine> lines = first
                .contentWhile((before, next) -> before.size() < 2 * Shape.MAX_SIDE
                        && (Fields.isBorder(next.text())
                                ? !next.afterGap()
                                : ROW.matcher(next.text()).matches()))
                .stream()
                .filter(line -> !Fields.isBorder(line.text()))
                .toList();
        boolean framed = bars(first).size() > 2
                && lines.stream().allMatch(line -> line.stripped().matches("\\|.*\\|"));
        List<List<String>> rows = lines.stream()
                .map(line ->
                        List.of((framed ? line.stripped().replaceAll("^\\||\\|$", "") : line.text()).split("\\|", -1)))
                .toList();
        return isSpaced(rows)
                ? List.of(new Passage(Kind.SUDOKU, lines, warnings -> read(lines, rows, context.box(), warnings)))
                : List.of();
    }

    /** Whether the boxes hold single digits, with room for more than a slip would leave out. */
    private static boolean isSpaced(List<List<String>> rows) {
        int side = rows.size();
        int across = side / rows.get(0).size();
        int width = boxWidth(rows);
        List<String> words = rows.stream()
                .flatMap(List::stream)
                .flatMap(part -> Fields.words(part).stream())
                .toList();
        return across >= 2
                && width >= across
                && width <= WIDEST_CELL * across + 1
                && (width == across || words.stream().allMatch(word -> word.length() == 1))
                && String.join("", words).length() <= side * (side - 2);
    }

    /** In characters. The outer boxes may be indented or cut short. */
    private static int boxWidth(List<List<String>> rows) {
        return rows.get(0).get(rows.get(0).size() > 2 ? 1 : 0).length();
    }

    private static Puzzle read(List<TextLine> lines, List<List<String>> rows, @Nullable Shape box, Warnings warnings) {
        int boxes = rows.get(0).size();
        int across = rows.size() / boxes;
        if (rows.size() % boxes != 0) {
            throw new FormatException(
                    "the grid has " + rows.size() + " rows, which its " + boxes + " boxes across do not divide");
        }
        List<String> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            if (!bars(lines.get(row)).equals(bars(lines.get(0)))) {
                throw new FormatException(
                        "the bars of this row are not under those of the first, so its blanks cannot"
                                + " be counted; write a dot for each open cell",
                        row);
            }
            for (int part = 0; part < boxes; part++) {
                cells.addAll(cells(rows.get(row).get(part), part == 0, boxWidth(rows), across, row));
            }
        }
        return CellReader.read(
                CellReader.shape(rows.size(), box != null ? box : new Shape(boxes, across)), cells, 0, warnings);
    }

    private static List<Integer> bars(TextLine line) {
        return IntStream.range(0, line.text().length())
                .filter(at -> line.text().charAt(at) == '|')
                .boxed()
                .toList();
    }

    /** The cells of a box's row, which share its width evenly. The first box may be indented. */
    private static List<String> cells(String part, boolean isFirst, int width, int across, int row) {
        List<String> cells = new ArrayList<>(Collections.nCopies(across, ""));
        int indent = isFirst ? part.length() - width : 0;
        for (int at = 0; at < part.length(); at++) {
            int cell = Math.floorDiv((at - indent) * across, width);
            if (part.charAt(at) != ' '
                    && (cell < 0
                            || cell >= across
                            || !cells.set(cell, "" + part.charAt(at)).isEmpty())) {
                throw new FormatException(
                        "the digits of " + Words.quote(part) + " do not line up in " + across
                                + " columns; write a dot for each open cell",
                        row);
            }
        }
        return cells;
    }
}
