package org.pencilmark.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;

/**
 * A format that a kind can read. It is of one of five sorts, by how it is found in an input. The formats of the default
 * kind are tried last, since they take nearly any line of digits. A {@link FormatException}'s row is a place in the lines read.
 */
public sealed interface PuzzleFormat
        permits PuzzleFormat.Line, PuzzleFormat.Block, PuzzleFormat.Xml, HeadedFormat, FileFormat {
    Kind kind();

    /** A puzzle on one line, such as a game ID. The function says how to read a line, if it is one. */
    record Line(Kind kind, BiFunction<String, TextScanner, Optional<Supplier<Puzzle>>> recogniser)
            implements PuzzleFormat {}

    /** A puzzle of several lines with no heading, such as a bare grid. */
    record Block(Kind kind, Finder finder) implements PuzzleFormat {
        /** Finds the puzzle that starts so many lines ahead, if there is one. */
        public interface Finder {
            Optional<Passage> find(TextScanner in, int ahead) throws IOException;
        }
    }

    /**
     * An element of an XML file.
     *
     * @param doctypeRoots the root elements that may follow a document type
     * @param advice what to say of it when a file has no puzzle
     */
    record Xml(Kind kind, String element, List<String> doctypeRoots, String advice, ElementReader reader)
            implements PuzzleFormat {
        /** Starts at the element's start, and either stays there or goes on to its end. */
        public interface ElementReader {
            Puzzle read(XMLStreamReader xml, Expected expected) throws XMLStreamException;
        }
    }

    /** Those of one sort. */
    static <F> List<F> among(List<PuzzleFormat> all, Class<F> sort) {
        return all.stream().filter(sort::isInstance).map(sort::cast).toList();
    }
}
