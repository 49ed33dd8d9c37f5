package org.pencilmark.format;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line that may be a row of a grid, with the cells that it has under each way of reading it. */
public record Row(Lines.Line line, Map<Reading, List<String>> readings) {
    private static final int FEWEST_CELLS = 3;
    private static final Pattern BORDER = Pattern.compile("[-=+*.:'|_\\s]*");
    private static final Pattern LETTERED = Pattern.compile("[A-Z\\d._*?!-]{10,}|[a-z\\d._*?!-]{10,}");

    /** Where two readings fit a grid equally well, the first wins. */
    public enum Reading {
        DELIMITED,
        WORDS,
        BARRED,
        CHARACTERS
    }

    /** Whether the line only draws the edge of boxes. Dashes alone could also be a row of open cells. */
    public static boolean isBorder(String text) {
        boolean drawn = text.contains("-") || text.contains("=") || text.contains("+");
        return (drawn && BORDER.matcher(text).matches()) || text.strip().matches("[\\[\\]{}]+[,;]?|[,;]{1,2}|```\\w*");
    }

    /** Empty if the line is prose. */
    public static Optional<Row> of(Lines.Line line) {
        String text = Fields.bare(line.text());
        Map<Reading, List<String>> readings = new EnumMap<>(Reading.class);
        List<String> fields = Fields.delimited(text);
        List<String> words = Fields.words(fields.isEmpty() ? text.replace("\"", "") : String.join(" ", fields));
        String characters = String.join("", words);
        readings.put(Reading.DELIMITED, fields);
        readings.put(Reading.WORDS, fields.contains("") && !text.contains("\t") ? List.of() : words);
        readings.put(Reading.BARRED, text.contains("|") ? Fields.barred(text) : List.of());
        readings.put(Reading.CHARACTERS, text.contains(",") ? List.of() : Fields.characters(characters));
        int widest = readings.values().stream().mapToInt(List::size).max().orElseThrow();
        boolean plain = isPlain(words, characters);
        boolean delimited = !fields.isEmpty() && words.size() <= fields.size();
        boolean cells = delimited ? (plain && !isCaption(fields)) || hasDigits(fields) : plain;
        return widest >= FEWEST_CELLS && (cells || isLettered(words, characters, widest))
                ? Optional.of(new Row(line, readings))
                : Optional.empty();
    }

    /** Mostly digits and open cells, apart from a row label and the signs of entered digits and pencil marks. */
    private static boolean isPlain(List<String> words, String characters) {
        boolean labelled = words.size() > 1 && words.get(0).matches("[A-Za-z]\\d{0,2}");
        String cells = labelled ? characters.substring(words.get(0).length()) : characters;
        boolean wrongBlank = cells.matches("(?=.*\\d)[\\d.]*([A-Za-z])(\\1|[\\d.])*");
        return wrongBlank || Fields.mostlyPlain(cells.replaceAll("[u+/](?=\\d)|!", ""));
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

    public List<String> cells(Reading reading) {
        return readings.getOrDefault(reading, List.of());
    }

    /** Whether it is a spreadsheet's empty row, which may be a row of open cells or mere spacing. */
    public boolean isEmpty() {
        return Stream.of(Reading.DELIMITED, Reading.BARRED)
                .map(this::cells)
                .anyMatch(cells -> !cells.isEmpty() && cells.stream().allMatch(String::isEmpty));
    }
}
