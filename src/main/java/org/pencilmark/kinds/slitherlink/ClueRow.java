package org.pencilmark.kinds.slitherlink;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.format.Fields;
import org.pencilmark.format.TextLine;

/**
 * A line as a row of a Slitherlink's clues.
 *
 * @param squares a sign for each square; a field that is too long for one is a question mark
 * @param isPlain whether it has only the clues 0 to 3 and squares with none
 * @param couldBeRow whether it is such a row but for a slip, and so no caption
 * @param repeats how many of its clues from 1 up equal an earlier one
 */
record ClueRow(String squares, boolean isTable, boolean isPlain, boolean couldBeRow, long repeats) {
    private static final int LONGEST = 500;
    private static final Pattern PLAIN =
            Pattern.compile("(?!.*(?:[\\d.]{2} +\\S|\\S +[\\d.]{2}))(?:[0-3.,;\"\\s]|-1|(?<!\\S)-(?!\\S))++");
    private static final Pattern WORDS = Pattern.compile("\\s*+(?:-1|\\S)(?:\\s++(?:-1|\\S))++\\s*+");

    static ClueRow of(TextLine line) {
        return line.parsed(ClueRow.class, ClueRow::parse);
    }

    /** A quick test of whether the line may be a plain row. */
    static boolean mayBePlain(TextLine line) {
        return line.text().length() <= LONGEST && line.text().chars().allMatch(c -> c < '4' || c == ';');
    }

    static String squares(String line) {
        List<String> fields = fields(line);
        return fields.isEmpty()
                ? line.replaceAll("\\s", "").replaceAll("[-_]", ".")
                : fields.stream()
                        .map(field -> field.length() == 1 ? field : "?")
                        .collect(Collectors.joining());
    }

    /** The fields of a table's row, with a dot for each that has no clue. A row of characters has none. */
    static List<String> fields(String line) {
        boolean table = isTable(line);
        if (!table && !WORDS.matcher(line).matches()) {
            return List.of();
        }
        return Stream.of(table ? line.split("[,;\t]", -1) : line.strip().split("\\s+", -1))
                .map(field -> field.replace("\"", "").strip().replaceFirst("^(-?\\d)\\.0$", "$1"))
                .map(field -> List.of("", "-", "_", "-1").contains(field) ? "." : field)
                .toList();
    }

    /** Tabs may also indent a row of characters. */
    private static boolean isTable(String line) {
        return line.contains(",")
                || line.contains(";")
                || (line.contains("\t")
                        && !line.strip().contains(" ")
                        && !line.strip().matches("\\S{3,}"));
    }

    private static ClueRow parse(TextLine line) {
        String squares = squares(line.text());
        String clues = squares.replace(".", "").replace("0", "");
        boolean plain = mayBePlain(line) && PLAIN.matcher(line.text()).matches() && !squares.contains("?");
        return new ClueRow(
                squares,
                isTable(line.text()),
                plain,
                plain || (line.text().length() <= LONGEST && Fields.mostlyPlain(squares.replace('?', 'a'))),
                clues.length() - clues.chars().distinct().count());
    }
}
