package org.pencilmark.kinds;

import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pencilmark.format.ClueLineWriter;
import org.pencilmark.puzzle.Format;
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
        out.append(xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Pencilmark</name>\n" : "");
        for (boolean first = true; puzzles.hasNext(); first = false) {
            String text = text(puzzles.next());
            out.append(first || xml || format.isOneLine() ? text : (format == Format.NON ? "====\n" : "\n") + text);
        }
        out.append(xml ? "</opensudoku>\n" : "");
    }

    /** One puzzle, with the pencil marks that it has and no others erased. */
    public static String text(Puzzle puzzle, Format format) {
        return new PuzzleWriter(format, same -> same).text(puzzle);
    }

    /** Why a format cannot hold a puzzle, and what can. */
    public static Optional<String> misfit(Format format, Puzzle puzzle) {
        if (!format.fits(puzzle.shape())) {
            return Optional.of(misfit(format, puzzle.shape()));
        }
        return ClueLineWriter.write(puzzle).isEmpty()
                ? Optional.empty()
                : PuzzleKind.of(puzzle)
                        .misfitOfClues(puzzle, format)
                        .map(why -> Words.spelling(format) + " " + why + "; text can");
    }

    private static String misfit(Format format, Shape shape) {
        return Words.spelling(format)
                + (format.fits(Shape.of(shape.kind(), Shape.CLASSIC.side()))
                        ? " is only for 9x9 grids, and this one is " + shape
                        : " cannot hold a " + shape.kind().noun() + "; choose "
                                + Words.or(Stream.of(Format.values())
                                        .filter(other -> other.fits(shape))
                                        .map(Words::spelling)
                                        .toList()));
    }

    /** One puzzle, without what a document has round it. */
    public String text(Puzzle puzzle) {
        misfit(format, puzzle).ifPresent(why -> {
            throw new PencilmarkException("the format " + why);
        });
        PuzzleKind kind = PuzzleKind.of(puzzle);
        return (kind.takesClueLines(format) ? ClueLineWriter.write(puzzle) : "") + kind.write(puzzle, format, marker);
    }
}
