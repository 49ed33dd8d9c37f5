package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamReader;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Warnings;
import org.pencilmark.format.XmlFormat;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A {@code <game>} of OpenSudoku. Its data are 81 digits, or in a game that the app exports, some fields for each cell. */
record OpenSudokuGame() implements XmlFormat {
    private static final Pattern VERSIONED = Pattern.compile("(?s)\\s*+(?:version:\\s*+\\d++)?(.*\\|.*)");

    @Override
    public Kind kind() {
        return Kind.SUDOKU;
    }

    /** An element of another name with such data is a game that is misspelt, and must not be lost. */
    @Override
    public boolean startsAt(XMLStreamReader xml) {
        return xml.getLocalName().equals("game")
                || Objects.toString(xml.getAttributeValue(null, "data"), "").matches("(?s)\\d{81}|version:.*");
    }

    @Override
    public boolean allowsDoctype(String root) {
        return false;
    }

    @Override
    public String advice() {
        return "OpenSudoku's are <game data=\"...\"/>";
    }

    @Override
    public Puzzle read(XMLStreamReader xml, Expected expected, Warnings warnings) {
        String data = xml.getAttributeValue(null, "data");
        if (data == null) {
            throw new FormatException("this <game> has no data attribute");
        }
        Matcher saved = VERSIONED.matcher(data);
        return data.contains("|") && saved.matches()
                ? saved(Fields.words(saved.group(1)), CellReader.shape(Shape.CLASSIC.side(), expected.box()), warnings)
                : CellList.string(data.replaceAll("\\s", ""), expected.box(), warnings);
    }

    /**
     * A cell is its digit, one or two sets of notes, and 1 if the player may change it; the latest version adds a colour. The
     * field that is 0 or 1 throughout, and 1 for every open cell, is thus the one that tells the givens.
     */
    private static Puzzle saved(List<String> fields, Shape shape, Warnings warnings) {
        int cells = shape.cellCount();
        int each = fields.size() / cells;
        if (each < 3 || each * cells != fields.size()) {
            throw new FormatException("this saved game has " + Words.count(fields.size(), "field")
                    + ", which are not 3 or more for each of 81 cells; export it again");
        }
        BiFunction<Integer, Integer, String> field = (cell, index) -> fields.get(cell * each + index);
        int editable = IntStream.iterate(each - 1, index -> index >= 2, index -> index - 1)
                .filter(index -> IntStream.range(0, cells)
                        .allMatch(cell -> (field.apply(cell, 0) + field.apply(cell, index)).matches("\\d1|[1-9]0")))
                .findFirst()
                .orElseThrow(
                        () -> new FormatException(
                                "each cell of a saved game needs a digit, and 1 or 0 for whether it may be changed; export it again"));
        if (IntStream.range(0, cells)
                .anyMatch(cell -> field.apply(cell, 0).equals("0")
                        && IntStream.range(1, Math.min(editable, 3))
                                .anyMatch(index -> !field.apply(cell, index).matches("[-0]")))) {
            warnings.add(SudokuPlay.NOTES);
        }
        return CellReader.read(
                shape,
                IntStream.range(0, cells)
                        .mapToObj(cell -> (field.apply(cell, editable).equals("1")
                                                && !field.apply(cell, 0).equals("0")
                                        ? "+"
                                        : "")
                                + field.apply(cell, 0))
                        .toList(),
                warnings);
    }
}
