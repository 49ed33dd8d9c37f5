package org.pencilmark.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The ways to cut a line into pieces. */
public final class Fields {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',');
    private static final int FEWEST_DELIMITERS = 3;
    private static final Pattern BLANKS_AND_BARS = Pattern.compile("[\\s|]+");

    private Fields() {}

    /** The line without a label such as "r1:" or a closing comment, and without the brackets of a list copied from a program. */
    public static String bare(String line) {
        String text = line.replaceFirst("(\\s#|#\\s).*", "").replaceFirst("^\\s*(?i:r|row )\\d{1,2}:", "");
        return text.matches(".*[\\[\\]{}].*")
                ? text.replaceAll("[\\]}][\\s,;]*$|[\\[\\]{}]", " ").replace('\'', '"')
                : text;
    }

    /** The fields between tabs, semicolons or commas, empty ones too; none if the line has too few of those. */
    public static List<String> delimited(String text) {
        char delimiter = 0;
        long most = FEWEST_DELIMITERS - 1;
        for (char candidate : DELIMITERS) {
            long count = text.chars().filter(c -> c == candidate).count();
            if (count > most) {
                most = count;
                delimiter = candidate;
            }
        }
        if (delimiter == 0) {
            return List.of();
        }
        List<String> fields = text.contains("\"") ? quoted(text, delimiter) : List.of(text.split("" + delimiter, -1));
        return fields.stream().map(String::strip).toList();
    }

    private static List<String> quoted(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(delimiter != '\t')
                .setLenientEof(true)
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream().flatMap(record -> record.stream()).toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of(text);
        }
    }

    /** The words between blanks and bars. */
    public static List<String> words(String text) {
        return BLANKS_AND_BARS
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The fields of a table that has a bar between every two cells. */
    static List<String> barred(String text) {
        String inner = text.strip().replaceAll("^\\||\\|$", "");
        return Stream.of(inner.split("\\|+", -1)).map(String::strip).toList();
    }

    /** Whether most of the text is digits and signs for an open cell. */
    public static boolean mostlyPlain(String text) {
        return 3 * text.chars().filter(Alphabet::isPlain).count() >= 2L * text.length();
    }

    public static List<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
    }
}
