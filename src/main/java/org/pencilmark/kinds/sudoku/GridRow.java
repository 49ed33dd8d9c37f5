package org.pencilmark.kinds.sudoku;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Fields;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.TextLine;
import org.pencilmark.puzzle.Shape;

/**
 * A line as a row of a grid, with the cells that it has under each way of cutting it.
 *
 * @param looksLikeCells whether it is meant as a row, as against prose or a whole puzzle
 */
record GridRow(TextLine line, Map<Cut, List<String>> cuts, boolean looksLikeCells, boolean isBorder) {
    /** More cells than this cannot be a row, even with a label at each end. */
    static final int MOST_CELLS = Shape.MAX_SIDE + 2;

    private static final int FEWEST_CELLS = 3;

    /** Whole grids of most sizes, and four of the largest. It bounds the memory that looking ahead takes. */
    static final int MOST_ROWS = 144;

    private static final Pattern LETTERED = Pattern.compile("[A-Z\\d._*?!-]{10,}|[a-z\\d._*?!-]{10,}");

    /** Where two fit a grid equally well, the first wins. */
    enum Cut {
        DELIMITED,
        WORDS,
        BARRED,
        CHARACTERS
    }

    static GridRow of(TextLine line) {
        return line.parsed(GridRow.class, GridRow::parse);
    }

    /** The consecutive rows from a line on, without the borders and gaps between them. */
    static List<GridRow> run(TextLine first, ReadContext context) {
        List<GridRow> rows = first.onward()
                .limit(3L * MOST_ROWS)
                .map(GridRow::of)
                .takeWhile(row -> row.isBorder() || (row.looksLikeCells && !context.startsPuzzle(row.line)))
                .filter(GridRow::looksLikeCells)
                .toList();
        // A line of dashes is a row only in a grid whose other rows use dashes for open cells, and are as long.
        Set<String> dashed = rows.stream()
                .filter(row -> row.line.text().contains("-") && !row.isBorder())
                .map(GridRow::outline)
                .collect(Collectors.toSet());
        return rows.stream()
                .filter(row -> !row.isBorder() || dashed.contains(row.outline()))
                .limit(MOST_ROWS)
                .toList();
    }

    List<String> cells(Cut cut) {
        return cuts.getOrDefault(cut, List.of());
    }

    /** Whether it is a spreadsheet's empty row, which may be a row of open cells or mere spacing. */
    boolean isEmpty() {
        return Stream.of(Cut.DELIMITED, Cut.BARRED)
                .map(this::cells)
                .anyMatch(cells -> !cells.isEmpty() && cells.stream().allMatch(String::isEmpty));
    }

    /** Equal for lines that have their blanks and bars in the same places. */
    private String outline() {
        return line.stripped().replaceAll("[\\w-]", "-");
    }

    private static GridRow parse(TextLine line) {
        if (line.defect() != null || OneLine.recognise(line.text()).isPresent()) {
            return new GridRow(line, Map.of(), false, Fields.isBorder(line.text()));
        }
        // A garbled row is still a row, so that its grid gets one error.
        String text = Fields.bare(line.text()).replace('\ufffd', '?');
        Map<Cut, List<String>> cuts = new EnumMap<>(Cut.class);
        List<String> fields = Fields.delimited(text);
        List<String> words = Fields.words(fields.isEmpty() ? text.replace("\"", "") : String.join(" ", fields));
        cuts.put(Cut.DELIMITED, fields);
        cuts.put(Cut.WORDS, fields.contains("") && !text.contains("\t") ? List.of() : words);
        cuts.put(Cut.BARRED, text.contains("|") ? Fields.barred(text) : List.of());
        cuts.put(Cut.CHARACTERS, text.contains(",") ? List.of() : Fields.characters(String.join("", words)));
        int widest = cuts.values().stream().mapToInt(List::size).max().orElseThrow();
        return new GridRow(
                line,
                cuts,
                widest >= FEWEST_CELLS && areCells(dotted(fields), dotted(words), widest),
                Fields.isBorder(line.text()));
    }

    private static List<String> dotted(List<String> cells) {
        return cells.stream()
                .map(cell -> CellReader.isWordForOpen(cell) ? "0" : cell)
                .toList();
    }

    private static boolean areCells(List<String> fields, List<String> words, int widest) {
        String characters = String.join("", words);
        boolean plain = isPlain(words, characters);
        boolean delimited = !fields.isEmpty() && words.size() <= fields.size();
        return (delimited ? (plain && !isCaption(fields)) || hasDigits(fields) : plain)
                || isLettered(words, characters, widest);
    }

    /** Mostly digits and open cells, apart from a row label and the signs of entered digits and pencil marks. */
    private static boolean isPlain(List<String> words, String characters) {
        boolean labelled = words.size() > 1 && words.get(0).matches("[A-Za-z]\\d{0,2}");
        String cells = labelled ? characters.substring(words.get(0).length()) : characters;
        boolean wrongBlank = cells.matches("(?=.*\\d)[\\d.]*+([A-Za-z])(?:\\1|[\\d.])*+");
        boolean tagged = words.size() >= Shape.CLASSIC.side()
                && words.stream().allMatch(word -> word.matches("\\D{0,2}\\d.{0,15}"));
        return wrongBlank || tagged || Fields.mostlyPlain(cells.replaceAll("[u+/](?=\\d)|(?<=\\d)/|!", ""));
    }

    /** A spreadsheet's title or date, with the empty fields that pad it to the width of the grid. */
    private static boolean isCaption(List<String> fields) {
        return fields.stream().anyMatch(field -> field.length() > 2)
                && fields.stream().allMatch(field -> field.isEmpty() || field.matches(".*[^\\d/.u+].*"));
    }

    /** Whether enough fields are digits for the others to be slips. */
    private static boolean hasDigits(List<String> fields) {
        long digits = fields.stream().filter(field -> field.matches("\\d{1,2}")).count();
        return digits > 0
                && 2 * digits
                        >= fields.stream().filter(field -> !field.isEmpty()).count();
    }

    /** A row of a large grid: in one case, and with open cells, or single letters, or no letter twice. */
    private static boolean isLettered(List<String> words, String characters, int widest) {
        if (widest >= 10 && words.stream().allMatch(word -> word.matches("[A-Za-z]|\\d{1,2}"))) {
            return true;
        }
        long open =
                characters.chars().filter(c -> c == '0' || Alphabet.isBlank(c)).count();
        boolean marks = words.size() >= 10 && characters.matches("[A-Z\\d.]+") && characters.matches(".*\\d.*");
        return LETTERED.matcher(characters).matches()
                && (marks || open >= 3 || characters.chars().distinct().count() >= characters.length() - open);
    }
}
