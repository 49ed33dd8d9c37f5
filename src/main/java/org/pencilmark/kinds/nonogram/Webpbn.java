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
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** One {@code <puzzle>} of the XML that webpbn.com exports. */
final class Webpbn {
    private final Map<String, List<List<Integer>>> clues = new HashMap<>();
    private final Set<String> colours = new HashSet<>();
    private final String defaultColour;
    private List<List<Integer>> lines = new ArrayList<>();
    private String fault = "";

    private Webpbn(XMLStreamReader xml) {
        defaultColour = attribute(xml, "defaultcolor", "black");
        if (!attribute(xml, "type", "grid").equals("grid")) {
            fault = "only nonograms on a square grid are supported";
        }
    }

    /** Reads from the element's start to its end, even if the puzzle is faulty. */
    static Puzzle read(XMLStreamReader xml, Expected expected) throws XMLStreamException {
        Webpbn puzzle = new Webpbn(xml);
        for (int event = xml.next();
                event != XMLStreamConstants.END_ELEMENT || !xml.getLocalName().equals("puzzle");
                event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                puzzle.take(xml);
            }
        }
        List<List<Integer>> rows = puzzle.clues.get("rows");
        List<List<Integer>> columns = puzzle.clues.get("columns");
        if (!puzzle.fault.isEmpty() || puzzle.colours.size() > 1) {
            throw new FormatException(puzzle.fault.isEmpty() ? NonogramFile.COLOURED : puzzle.fault);
        }
        if (rows == null || columns == null) {
            throw new FormatException("this <puzzle> needs <clues type=\"rows\"> and <clues type=\"columns\">");
        }
        return new Nonogram(rows, columns).toPuzzle();
    }

    private void take(XMLStreamReader xml) throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "clues" -> {
                lines = new ArrayList<>();
                clues.put(attribute(xml, "type", ""), lines);
            }
            case "line" -> lines.add(new ArrayList<>());
            case "count" -> {
                colours.add(attribute(xml, "color", defaultColour));
                String length = xml.getElementText().strip();
                if (lines.isEmpty() || !length.matches("\\d{1,3}")) {
                    fault = "a <count> belongs in a <line>, and holds the length of a run, not " + Words.quote(length);
                } else {
                    lines.get(lines.size() - 1).add(Integer.valueOf(length));
                }
            }
            default -> {}
        }
    }

    private static String attribute(XMLStreamReader xml, String name, String otherwise) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), otherwise);
    }
}
