package org.pencilmark.format;

import java.io.IOException;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Writes puzzles in one format. */
public final class PuzzleWriter {
    private final Format format;
    private final UnaryOperator<Puzzle> marker;

    /** The marker erases from a puzzle's pencil marks what its digits rule out. */
    public PuzzleWriter(Format format, UnaryOperator<Puzzle> marker) {
        this.format = format;
        this.marker = marker;
    }

    public void write(Iterator<Puzzle> puzzles, Appendable out) throws IOException {
        boolean xml = format == Format.OPENSUDOKU;
        out.append(xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n" : "");
        for (boolean first = true; puzzles.hasNext(); first = false) {
            String text = text(puzzles.next());
            out.append(first || xml || format.isOneLine() ? text : (format == Format.NON ? "====\n" : "\n") + text);
        }
        out.append(xml ? "</opensudoku>\n" : "");
    }

    /** Why a format does not fit a shape, and what does. */
    public static String misfit(Format format, Shape shape) {
        return Words.spelling(format)
                + (shape.kind() == Kind.SUDOKU && format.fits(Shape.CLASSIC)
                        ? " is only for 9x9 grids, and this one is " + shape
                        : " cannot hold a " + shape.kind().noun() + "; choose "
                                + Words.or(Stream.of(Format.values())
                                        .filter(other -> other.fits(shape))
                                        .map(Words::spelling)
                                        .toList()));
    }

    /** One puzzle, without what a document has round it. */
    public String text(Puzzle puzzle) {
        if (!format.fits(puzzle.shape())) {
            throw new PencilmarkException("the format " + misfit(format, puzzle.shape()));
        }
        String clues = ClueLines.write(puzzle);
        boolean bare = format == Format.OPENSUDOKU
                || (format != Format.TEXT && puzzle.shape().kind() != Kind.SUDOKU);
        if (!clues.isEmpty() && (bare || (format == Format.SOLO && !SoloId.fits(puzzle)))) {
            throw new PencilmarkException(
                    "the format " + Words.spelling(format) + " cannot hold this puzzle's clues; text can");
        }
        return (format == Format.SOLO ? "" : clues) + grid(puzzle);
    }

    private String grid(Puzzle puzzle) {
        Puzzle marked = format.keepsMarks() && format != Format.TEXT ? marker.apply(puzzle) : puzzle;
        BiFunction<Integer, Integer, String> symbol = (row, column) -> "" + Alphabet.symbol(puzzle.digit(row, column));
        BiFunction<Integer, Integer, String> number = (row, column) -> "" + puzzle.digit(row, column);
        return switch (format) {
            case LINE -> join(puzzle, symbol, "", "");
            case NUMBERS -> join(puzzle, number, " ", " ");
            case MARKS_LINE -> join(puzzle, (row, column) -> places(marked, row, column), "", "");
            case HODOKU -> HodokuLine.write(puzzle, marker.apply(withoutMarks(puzzle))) + "\n";
            case SOLO -> SoloId.write(puzzle) + "\n";
            case SDK -> join(puzzle, symbol, "", "\n");
            case SS -> simpleSudoku(puzzle.shape(), join(puzzle, symbol, "", "\n"));
            case SDX ->
                join(
                        puzzle,
                        (row, column) ->
                                (puzzle.isEntered(row, column) ? "u" : "") + Drawing.marks(marked, row, column),
                        " ",
                        "\n");
            case MARKS -> Drawing.of(marked, true, (row, column, text) -> text);
            case CSV -> join(puzzle, number.andThen(text -> text.equals("0") ? "" : text), ",", "\n");
            case TSV -> join(puzzle, number.andThen(text -> text.equals("0") ? "" : text), "\t", "\n");
            case TEXT -> Drawing.exact(puzzle, (candidate, text) -> text);
            case NON -> NonogramFiles.writeNon(puzzle);
            case PATTERN -> GameIds.writePattern(puzzle) + "\n";
            case LOOPY -> GameIds.writeLoopy(puzzle) + "\n";
            case DIMACS -> Dimacs.write(puzzle);
            case OPENSUDOKU -> "  <game data=\"" + join(puzzle, number, "", "").strip() + "\"/>\n";
        };
    }

    private static String join(
            Puzzle puzzle, BiFunction<Integer, Integer, String> cell, String betweenCells, String betweenRows) {
        StringJoiner rows = new StringJoiner(betweenRows, "", "\n");
        for (int row = 1; row <= puzzle.shape().side(); row++) {
            StringJoiner cells = new StringJoiner(betweenCells);
            for (int column = 1; column <= puzzle.shape().side(); column++) {
                cells.add(cell.apply(row, column));
            }
            rows.add(cells.toString());
        }
        return rows.toString();
    }

    private static String places(Puzzle puzzle, int row, int column) {
        StringBuilder places = new StringBuilder();
        for (int digit = 1; digit <= puzzle.shape().side(); digit++) {
            places.append(Alphabet.symbol(puzzle.allows(row, column, digit) ? digit : Alphabet.OPEN));
        }
        return places.toString();
    }

    private static String simpleSudoku(Shape shape, String plainRows) {
        String barred = plainRows.replaceAll("(.{" + shape.boxWidth() + "})(?=.)", "$1|");
        String rule = "-".repeat(shape.side() + shape.boxHeight() - 1);
        return barred.replaceAll("((?:.+\n){" + shape.boxHeight() + "})(?=.)", "$1" + rule + "\n");
    }

    private static Puzzle withoutMarks(Puzzle puzzle) {
        Puzzle.Builder bare = puzzle.givensOnly().toBuilder();
        for (int row = 1; row <= puzzle.shape().side(); row++) {
            for (int column = 1; column <= puzzle.shape().side(); column++) {
                if (puzzle.isEntered(row, column)) {
                    bare.enter(row, column, puzzle.digit(row, column));
                }
            }
        }
        return bare.build();
    }
}
