package org.pencilmark.format;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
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
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** The puzzles of an XML file. A document type is never loaded. */
final class XmlEntries implements EntrySource {
    private static final int LONGEST_DOCUMENT = 16_000_000;
    private static final int DEEPEST = 32;

    private final Reader in;
    private final String name;
    private final Expected expected;
    private final List<XmlFormat> formats;
    private final int linesSkipped;
    private @Nullable XMLStreamReader xml;
    private int depth;
    private int doctypeLine;
    private boolean anyGame;
    private boolean ended;

    XmlEntries(Reader in, String name, Expected expected, List<XmlFormat> formats, int linesSkipped) {
        this.in = new Limited(in);
        this.name = name;
        this.expected = expected;
        this.formats = formats;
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
                        && formats.stream().noneMatch(format -> format.allowsDoctype(element))) {
                    return end(doctypeLine, "a DOCTYPE is not allowed; remove it");
                }
                if (++depth > DEEPEST) {
                    return end(line, "elements are nested deeper than the limit of " + DEEPEST);
                }
                for (XmlFormat format : formats) {
                    if (format.startsAt(reader)) {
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
                                + formats.stream().map(XmlFormat::advice).collect(Collectors.joining(", and ")));
    }

    private Entry read(XmlFormat format, int line, XMLStreamReader reader) throws XMLStreamException {
        anyGame = true;
        try {
            List<String> warnings = new ArrayList<>();
            Puzzle puzzle = format.read(
                    reader, expected, (warning, row) -> warnings.add(source(line) + ": warning: " + warning));
            return new Entry.Valid(source(line), puzzle, warnings);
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
