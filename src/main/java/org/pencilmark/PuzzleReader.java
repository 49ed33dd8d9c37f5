package org.pencilmark;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.CoverReader;
import org.pencilmark.format.Entries;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/**
 * Reads puzzles, detecting their format by content. Immutable and thread-safe.
 *
 * <p>The streams are lazy and take constant memory. They never throw for bad input: a puzzle that cannot be read, an
 * empty input and a missing file each become an {@link Entry.Invalid}. Close a stream that you do not read to its end.
 */
public final class PuzzleReader {
    private final @Nullable Shape box;
    private final @Nullable Format format;

    public PuzzleReader() {
        this(null, null);
    }

    private PuzzleReader(@Nullable Shape box, @Nullable Format format) {
        this.box = box;
        this.format = format;
    }

    /** A reader for grids of this box shape only. By default boxes are as square as can be, wider than high. */
    public PuzzleReader withShape(Shape shape) {
        return new PuzzleReader(shape, format);
    }

    /** A reader that, where the content leaves a doubt, takes a line for a puzzle or for a row as this format does. */
    public PuzzleReader withFormat(Format expected) {
        return new PuzzleReader(box, expected);
    }

    public Stream<Entry> read(Path file) {
        return Entries.of(() -> TextInput.decode(Files.newInputStream(file)), file.toString(), box, format);
    }

    /** The name is what sources and errors call the input. */
    public Stream<Entry> read(InputStream in, String name) {
        return Entries.of(() -> TextInput.decode(in), name, box, format);
    }

    /** The name is what sources and errors call the text. */
    public Stream<Entry> read(String text, String name) {
        return Entries.of(() -> new StringReader(text), name, box, format);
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
        List<Entry> entries = read(text, "text").limit(2).toList();
        for (Entry entry : entries) {
            if (entry instanceof Entry.Invalid invalid) {
                throw new PencilmarkException(invalid.error());
            }
        }
        if (entries.size() > 1) {
            throw new PencilmarkException(
                    entries.get(1).source() + ": a second puzzle starts here; use read, not parse");
        }
        return ((Entry.Valid) entries.get(0)).puzzle();
    }
}
