package org.pencilmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.pencilmark.format.CoverReader;
import org.pencilmark.format.Entries;
import org.pencilmark.format.Expected;
import org.pencilmark.format.TextInput;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/**
 * Reads puzzles, detecting their kind and format by content. Immutable and thread-safe.
 *
 * <p>The streams are lazy and take constant memory. They never throw for bad input: a puzzle that cannot be read, an
 * empty input and a missing file each become an {@link Entry.Invalid}. Close a stream that you do not read to its end.
 */
public final class PuzzleReader {

    private final Expected expected;

    public PuzzleReader() {
        this(Expected.ANYTHING);
    }

    private PuzzleReader(Expected expected) {
        this.expected = expected;
    }

    /** A reader for one kind of puzzle only, which settles what a bare grid or a bare number is. */
    public PuzzleReader withKind(Kind kind) {
        return new PuzzleReader(new Expected(expected.box(), expected.format(), kind, expected.colours()));
    }

    /** A reader for graphs that may have so many colours. By default a graph asks for the fewest. */
    public PuzzleReader withColours(int colours) {

        return new PuzzleReader(
                new Expected(expected.box(), expected.format(), expected.kind(), Graph.checkedColours(colours)));
    }

    /** A reader for Sudokus of this box shape only. By default boxes are as square as can be, wider than high. */
    public PuzzleReader withShape(Shape shape) {
        return new PuzzleReader(new Expected(shape, expected.format(), expected.kind(), expected.colours()));
    }

    /** A reader that, where the content leaves a doubt, takes a line for a puzzle or for a row as this format does. */
    public PuzzleReader withFormat(Format format) {
        return new PuzzleReader(new Expected(expected.box(), format, expected.kind(), expected.colours()));
    }

    public Stream<Entry> read(Path file) {
        return Entries.of(
                () -> TextInput.decode(Files.newInputStream(file)),
                file.toString(),
                expected,
                PuzzleKind.allFormats(),
                !Files.isRegularFile(file));
    }

    /** The name is what sources and errors call the input. */
    public Stream<Entry> read(InputStream in, String name) {
        return Entries.of(() -> TextInput.decode(in), name, expected, PuzzleKind.allFormats(), true);
    }

    /** The name is what sources and errors call the text. */
    public Stream<Entry> read(String text, String name) {
        return Entries.of(() -> new StringReader(text), name, expected, PuzzleKind.allFormats(), false);
    }

    /**
     * Reads an exact cover in the text format of Knuth's DLX programs.
     *
     * @throws PencilmarkException if the file is missing or faulty
     */
    public CoverProblem readCover(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return readCover(in, file.toString());
        } catch (IOException e) {
            throw TextInput.failure(file, e);
        }
    }

    /** As {@link #readCover(Path)}. The name is what errors call the input. */
    public CoverProblem readCover(InputStream in, String name) {
        try {
            return CoverReader.read(in, name);
        } catch (IOException e) {
            throw TextInput.failure(name, e);
        }
    }

    /**
     * The one puzzle that the text holds.
     *
     * @throws PencilmarkException if it holds none, a faulty one, or several
     */
    public Puzzle parse(String text) {
        return Entries.only(read(text, "text"));
    }
}
