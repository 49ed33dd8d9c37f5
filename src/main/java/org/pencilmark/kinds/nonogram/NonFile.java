package org.pencilmark.kinds.nonogram;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FileFormat;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A .non file: lines of a key and a value, of which {@code rows} and {@code columns} head the clues. */
record NonFile() implements FileFormat {
    private static final int MOST_LINES_BEFORE_SIGN = 50;
    private static final Pattern KEYED = Pattern.compile("([A-Za-z][\\w-]*+):?\\s*+(.*)");
    private static final Pattern SIGN =
            Pattern.compile("(?i)(?:width|height):?\\s+\\d+|(?:rows|columns):?(?:\\s+\\d+)?");

    /** The keys that say nothing of the clues. */
    private static final Pattern REMARK = Pattern.compile(
            "title|by|author|copyright|catalogue|licen[cs]e|id|note|comment|desc(?:ription)?|goal|solution|maxrule");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    /** The value of a remark before the sign might pass for a puzzle. */
    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        return line.onward()
                .limit(MOST_LINES_BEFORE_SIGN)
                .dropWhile(each -> REMARK.matcher(key(each.stripped())).matches()
                        || key(each.stripped()).matches("colou?r"))
                .findFirst()
                .filter(sign -> SIGN.matcher(sign.stripped()).matches() && !isOneLineOfClues(sign))
                .isPresent();
    }

    /** "rows 2" and "columns 1, 1" are the clues of a puzzle that is typed. */
    private static boolean isOneLineOfClues(TextLine sign) {
        return sign.onward()
                .limit(2)
                .anyMatch(line -> line.stripped().matches("(?i)(rows|columns):?\\s+\\d[\\d ]*+[,/].*"));
    }

    @Override
    public List<String> extensions() {
        return List.of("non");
    }

    @Override
    public boolean isNamed(@Nullable Format format) {
        return format == Format.NON;
    }

    @Override
    public boolean isSeparator(String line) {
        return line.matches("={4,}");
    }

    @Override
    public Puzzle read(List<String> lines, Expected expected, Warnings warnings) {
        Map<String, Integer> sizes = new HashMap<>();
        Map<String, Integer> heads = new HashMap<>();
        String last = "";
        for (int row = 0; row < lines.size(); row++) {
            String line = lines.get(row);
            String key = key(line);
            if (key.matches("colou?r")) {
                throw new FormatException(RunLengths.COLOURED, row);
            } else if (key.matches("width|height|rows|columns")) {
                takeSize(key, KEYED.matcher(line).replaceFirst("$2").replaceFirst("\\s*#.*", ""), row, sizes);
                takeHead(lines, row, heads);
            } else if (key.isEmpty()
                    ? isStray(line, last)
                    : !REMARK.matcher(key).matches()) {
                warnings.add(
                        Words.quote(line) + " is passed over"
                                + Words.suggestion(key, List.of("width", "height", "rows", "columns"))
                                        .map("; "::concat)
                                        .orElse(""),
                        row);
            }
            last = key.isEmpty() ? last : key;
        }
        return new Nonogram(
                        block(lines, "rows", heads, sizes, warnings), block(lines, "columns", heads, sizes, warnings))
                .toPuzzle();
    }

    static String write(Puzzle puzzle) {
        Nonogram clues = Nonogram.of(puzzle);
        return "width " + clues.columns().size() + "\nheight " + clues.rows().size() + "\n\nrows\n"
                + RunLengths.join(clues.rows(), ",", "\n") + "\n\ncolumns\n"
                + RunLengths.join(clues.columns(), ",", "\n") + "\n";
    }

    private static String key(String line) {
        Matcher keyed = KEYED.matcher(line);
        return keyed.matches() ? keyed.group(1).toLowerCase(Locale.ROOT) : "";
    }

    /** Whether a line with no key has numbers, and belongs neither to the clues nor to the picture of the solution. */
    private static boolean isStray(String line, String lastKey) {
        return line.matches("\\d.*") && !lastKey.matches("rows|columns|goal|solution");
    }

    /** The number of rows may follow the key "height" or "rows", and likewise that of the columns. */
    private static void takeSize(String key, String value, int row, Map<String, Integer> sizes) {
        if (!value.isEmpty() || key.matches("width|height")) {
            String lines = key.matches("height|rows") ? "rows" : "columns";
            int size = RunLengths.size(value, row);
            if (sizes.computeIfAbsent(lines, any -> size) != size) {
                throw new FormatException(
                        "there were " + sizes.get(lines) + " " + lines + " before; put a line ==== between two puzzles",
                        row);
            }
        }
    }

    /** With a number, the key heads clues only if some follow. */
    private static void takeHead(List<String> lines, int row, Map<String, Integer> heads) {
        String key = key(lines.get(row));
        boolean sized = lines.get(row).matches("\\w+:?\\s+\\d.*");
        boolean cluesFollow = lines.subList(row + 1, end(lines, row)).stream().anyMatch(line -> line.matches("\\d.*"));
        if (key.matches("rows|columns") && (!sized || cluesFollow) && heads.put(key, row) != null) {
            throw new FormatException("the " + key + " are given twice; put a line ==== between two puzzles", row);
        }
    }

    /** The next line with a key. */
    private static int end(List<String> lines, int head) {
        return IntStream.range(head + 1, lines.size())
                .filter(row -> !key(lines.get(row)).isEmpty())
                .findFirst()
                .orElse(lines.size());
    }

    private static List<List<Integer>> block(
            List<String> lines, String key, Map<String, Integer> heads, Map<String, Integer> sizes, Warnings warnings) {
        Integer head = heads.get(key);
        if (head == null) {
            throw new FormatException(
                    "the " + key + " are missing; list them after a line that says " + key,
                    RunLengths.endOfText(lines) - 1);
        }
        int end = end(lines, head);
        if (!sizes.containsKey(key)
                && lines.subList(head + 1, Math.max(head + 1, RunLengths.endOfText(lines.subList(0, end))))
                        .contains("")) {
            warnings.add(
                    "the blank lines among these " + key + " are passed over, since no size says how many there are;"
                            + " write 0 for an empty one",
                    head);
        }
        return RunLengths.read(
                lines, head + 1, end, sizes.getOrDefault(key, RunLengths.ANY), key.substring(0, key.length() - 1));
    }
}
