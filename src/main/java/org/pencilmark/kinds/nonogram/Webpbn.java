package org.pencilmark.kinds.nonogram;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Warnings;
import org.pencilmark.format.XmlFormat;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A {@code <puzzle>} of the XML that webpbn.com exports. */
record Webpbn() implements XmlFormat {
    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public boolean startsAt(XMLStreamReader xml) {
        return xml.getLocalName().equals("puzzle");
    }

    @Override
    public boolean allowsDoctype(String root) {
        return root.equals("puzzleset") || root.equals("puzzle");
    }

    @Override
    public String advice() {
        return "webpbn's are <puzzle>";
    }

    /** Reads from the element's start to its end, even if the puzzle is faulty. */
    @Override
    public Puzzle read(XMLStreamReader xml, Expected expected, Warnings warnings) throws XMLStreamException {
        Clues clues = new Clues(xml, warnings);
        for (int event = xml.next();
                event != XMLStreamConstants.END_ELEMENT || !xml.getLocalName().equals("puzzle");
                event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                clues.start(xml);
            } else if (event == XMLStreamConstants.END_ELEMENT
                    && xml.getLocalName().equals("clues")) {
                clues.lines = null;
            } else if (event == XMLStreamConstants.CHARACTERS && clues.lines != null && !xml.isWhiteSpace()) {
                clues.faults.add(Words.quote(xml.getText().strip()) + " is among the clues, but not in a <count>");
            }
        }
        return clues.toPuzzle();
    }

    private static String attribute(XMLStreamReader xml, String name, String otherwise) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), otherwise);
    }

    /** What has been read of one puzzle. */
    private static final class Clues {
        private final Map<String, List<List<Integer>>> byType = new HashMap<>();
        private final Set<String> colours = new HashSet<>();
        private final List<String> faults = new ArrayList<>();
        private final String defaultColour;
        private final Warnings warnings;

        /** Those of the {@code <clues>} that is open. */
        private @Nullable List<List<Integer>> lines;

        Clues(XMLStreamReader xml, Warnings warnings) {
            this.warnings = warnings;
            defaultColour = attribute(xml, "defaultcolor", "black");
            if (!attribute(xml, "type", "grid").equals("grid")) {
                faults.add("only nonograms on a square grid are supported");
            }
        }

        void start(XMLStreamReader xml) throws XMLStreamException {
            String element = xml.getLocalName();
            if (element.equals("clues")) {
                lines = new ArrayList<>();
                if (byType.put(attribute(xml, "type", ""), lines) != null) {
                    faults.add("this <puzzle> has two <clues> of one type; keep one");
                }
            } else if (element.equals("line") && lines != null) {
                lines.add(new ArrayList<>());
            } else if (element.equals("count") && lines != null && !lines.isEmpty()) {
                colours.add(attribute(xml, "color", defaultColour));
                count(xml.getElementText().strip(), lines.get(lines.size() - 1));
            } else if (lines != null || element.equals("line") || element.equals("count")) {
                faults.add("<" + element + "> does not belong here; <clues> holds each <line>, and that each <count>");
            } else if (element.equals("solution")
                    && attribute(xml, "type", "goal").equals("saved")) {
                warnings.add("the saved progress is passed over");
            }
        }

        private void count(String length, List<Integer> runs) {
            if (!length.matches("\\d{1,3}")) {
                faults.add("a <count> holds the length of a run, not " + Words.quote(length));
            } else if (Integer.parseInt(length) == 0) {
                faults.add(RunLengths.BLOTTED + "; for an empty line, write <line/>");
            } else {
                runs.add(Integer.valueOf(length));
            }
        }

        Puzzle toPuzzle() {
            List<List<Integer>> rows = byType.get("rows");
            List<List<Integer>> columns = byType.get("columns");
            if (!faults.isEmpty() || colours.size() > 1) {
                throw new FormatException(faults.isEmpty() ? RunLengths.COLOURED : faults.get(0));
            } else if (rows == null || columns == null) {
                throw new FormatException("this <puzzle> needs <clues type=\"rows\"> and <clues type=\"columns\">");
            }
            return new Nonogram(rows, columns).toPuzzle();
        }
    }
}
