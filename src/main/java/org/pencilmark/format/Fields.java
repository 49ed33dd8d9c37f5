package org.pencilmark.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The ways to cut a line into pieces. */
public final class Fields {
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',');
    private static final int FEWEST_DELIMITERS = 3;
    private static final Pattern BLANKS_AND_BARS = Pattern.compile("[\\s|]+");
    private static final Pattern LABEL = Pattern.compile("^\\s*+(?i:r|row )\\d{1,2}:");
    private static final Pattern ASSIGNMENT = Pattern.compile("^\\s*+[A-Za-z][\\w\\[\\] ]*+=\\s*+(?=[\\[{])");
    private static final Pattern COMMENT = Pattern.compile("\\s#|#\\s");
    private static final Pattern BRACKET = Pattern.compile("[\\]}][\\s,;]*+$|[\\[\\]{}]");
    private static final Pattern RULE = Pattern.compile("[-=+*.:'|_\\s]*+");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\[\\]{}]++[,;]?|[,;]{1,2}");

    private Fields() {}

    /** The line without a label such as "r1:" or a closing comment, and without the brackets of a list copied from a program. */
    public static String bare(String line) {
        String text = LABEL.matcher(withoutAssignment(line)).replaceFirst("");
        Matcher comment = COMMENT.matcher(text);
        // Inside the bars of a forum's grid, # and brackets tag candidates.
        text = comment.find(text.stripTrailing().endsWith("|") ? text.length() : 0)
                ? text.substring(0, comment.start())
                : text;
        return text.indexOf('|') < 0 && BRACKET.matcher(text).find()
                ? BRACKET.matcher(text).replaceAll(" ").replace('\'', '"')
                : text;
    }

    /** The line without the like of {@code grid =} before a list. */
    static String withoutAssignment(String line) {
        return line.indexOf('=') < 0 ? line : ASSIGNMENT.matcher(line).replaceFirst("");
    }

    /** Whether the line only draws the edge of boxes. Dashes alone could also be a row of open cells. */
    public static boolean isBorder(String text) {
        boolean drawn = text.contains("-") || text.contains("=") || text.contains("+");
        return (drawn && RULE.matcher(text).matches())
                || PUNCTUATION.matcher(text.strip()).matches();
    }

    /** Whether the texts number some columns or rows: 1, 2, 3, or from 0, or r1, r2, r3, or A, B, C (which may skip I). */
    public static boolean counts(List<String> texts) {
        int previous = -1;
        for (String text : texts) {
            String digits = text.replaceAll("\\D", "");
            boolean letter = digits.isEmpty() && text.length() == 1;
            int value = letter
                    ? Character.toUpperCase(text.charAt(0)) - 'A' + 1
                    : digits.matches("\\d{1,2}") ? Integer.parseInt(digits) : -1;
            if (value < 0
                    || (value > 1 && previous < 0)
                    || (previous >= 0 && value != previous + 1 && !(letter && value == previous + 2))) {
                return false;
            }
            previous = value;
        }
        return texts.size() >= 4;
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
    public static List<String> barred(String text) {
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
