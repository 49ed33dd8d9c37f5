package org.pencilmark.format;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** The puzzles of an XML file. A document type is never loaded. */
final class XmlEntries implements EntrySource {
    private static final int LONGEST_DOCUMENT = 16_000_000;
    private static final int DEEPEST = 32;

    private final Reader in;
    private final String name;
    private final Expected expected;
    private final List<PuzzleFormat.Xml> formats;
    private final int linesSkipped;
    private @Nullable XMLStreamReader xml;
    private int depth;
    private int doctypeLine;
    private boolean anyGame;
    private boolean ended;

    XmlEntries(Reader in, String name, Expected expected, List<PuzzleFormat> all, int linesSkipped) {
        this.in = new Limited(in);
        this.name = name;
        this.expected = expected;
        formats = PuzzleFormat.among(all, PuzzleFormat.Xml.class);
        this.linesSkipped = linesSkipped;
    }

    @Override
    public Optional<Entry> next() {
        if (ended) {
            return Optional.empty();
        }
        try {
            if (xml == null) {
                XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
                factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
                factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
                // Titles use entities that only the document type defines.
                factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
                xml = factory.createXMLStreamReader(in);
            }
            return nextGame(xml);
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            return end(line, "the XML cannot be read: " + Words.printable(cause));
        }
    }

    private Optional<Entry> nextGame(XMLStreamReader reader) throws XMLStreamException {
        while (reader.hasNext()) {
            int event = reader.next();
            int line = reader.getLocation().getLineNumber();
            if (event == XMLStreamConstants.DTD) {
                doctypeLine = line;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                String element = reader.getLocalName();
                if (depth == 0
                        && doctypeLine > 0
                        && formats.stream()
                                .noneMatch(format -> format.doctypeRoots().contains(element))) {
                    return end(doctypeLine, "a DOCTYPE is not allowed; remove it");
                }
                if (++depth > DEEPEST) {
                    return end(line, "elements are nested deeper than the limit of " + DEEPEST);
                }
                for (PuzzleFormat.Xml format : formats) {
                    if (format.element().equals(element)) {
                        return Optional.of(read(format, line, reader));
                    }
                }
            }
        }
        ended = true;
        return anyGame
                ? Optional.empty()
                : end(
                        1,
                        "this XML holds no puzzle; "
                                + formats.stream().map(PuzzleFormat.Xml::advice).collect(Collectors.joining(", and ")));
    }

    private Entry read(PuzzleFormat.Xml format, int line, XMLStreamReader reader) throws XMLStreamException {
        anyGame = true;
        try {
            return new Entry.Valid(source(line), format.reader().read(reader, expected));
        } catch (FormatException | PencilmarkException e) {
            return new Entry.Invalid(source(line), source(line) + ": " + e.getMessage(), format.kind());
        } finally {
            depth -= reader.isEndElement() ? 1 : 0;
        }
    }

    private Optional<Entry> end(int line, String cause) {
        ended = true;
        return Optional.of(new Entry.Invalid(source(line), source(line) + ": " + cause));
    }

    private String source(int line) {
        return name + ":" + (line + linesSkipped);
    }

    private static final class Limited extends FilterReader {
        private long total;

        Limited(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            total += count;
            if (total > LONGEST_DOCUMENT) {
                throw new IOException("it is longer than the limit of " + LONGEST_DOCUMENT + " characters; split it");
            }
            return count;
        }
    }
}
