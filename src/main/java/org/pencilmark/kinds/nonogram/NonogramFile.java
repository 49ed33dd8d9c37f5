package org.pencilmark.kinds.nonogram;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FileFormat;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Lines;
import org.pencilmark.format.TextScanner;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** The files that give a nonogram's clues a line each.  */
enum NonogramFile implements FileFormat {
    /** Lines of a key and a value, of which {@code rows} and {@code columns} head the clues. */
    NON,
    /** Olsak's .g: free text, and then the rows and the columns, each after a line that starts with a colon. */
    OLSAK,
    /** A line with a dollar and a number, then 25 columns, then 25 rows. */
    TOURNAMENT,
    /** A .cwd has its height and width on two lines; a .mk on one, and # after its rows; a .nin has the width first. */
    SIZED;

    static final String COLOURED = "this nonogram has colours, and only black-and-white ones are supported";

    private static final int TOURNAMENT_SIDE = 25;
    private static final int ANY = -1;
    private static final Pattern KEYED = Pattern.compile("([A-Za-z][\\w-]*):?\\s*(.*)");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public boolean isSignedBy(TextScanner in, int ahead) throws IOException {
        Lines.Line line = Objects.requireNonNull(in.peek(ahead));
        String text = line.text().strip();
        return switch (this) {
            case NON -> text.matches("(?i)(width|height)\\s+\\d+|rows|columns");
            case OLSAK ->
                text.startsWith(":")
                        && !in.isOneLine(line)
                        && in.text(ahead + 1).matches("(\\d{1,3}[a-z]?\\s*)+");
            case TOURNAMENT -> text.matches("\\$\\d+");
            case SIZED -> text.matches("[1-9]\\d{0,2}(\\s+[1-9]\\d{0,2})?") && isSized(in, ahead);
        };
    }

    @Override
    public boolean isPreamble(String line) {
        return this == NON && line.matches("(title|by|copyright|catalogue|license|goal)(\\s.*)?");
    }

    @Override
    public List<String> extensions() {
        return switch (this) {
            case NON -> List.of("non");
            case OLSAK -> List.of("g");
            case TOURNAMENT -> List.of();
            case SIZED -> List.of("nin", "mk", "cwd");
        };
    }

    @Override
    public boolean isNamed(@Nullable Format format) {
        return this == NON && format == Format.NON;
    }

    @Override
    public boolean begins(String line) {
        return this == TOURNAMENT ? isSeparator(line) : FileFormat.super.begins(line);
    }

    @Override
    public boolean isSeparator(String line) {
        return this == TOURNAMENT ? line.startsWith("$") : this == NON && line.matches("={4,}");
    }

    @Override
    public Puzzle read(List<String> lines, Expected expected, ObjIntConsumer<String> warnings) {
        return switch (this) {
            case NON -> non(lines);
            case OLSAK -> olsak(lines);
            case TOURNAMENT -> tournament(lines);
            case SIZED -> sized(lines);
        };
    }

    /** Whether two sizes are followed by about that many lines of numbers. Blank lines may stand for some. */
    private static boolean isSized(TextScanner in, int ahead) throws IOException {
        String first = in.text(ahead);
        boolean alone = Fields.words(first).size() == 1;
        String sizes = alone ? first + " " + in.text(ahead + 1) : first;
        if (!sizes.matches("\\d{1,3}\\s+\\d{1,3}")) {
            return false;
        }
        int wanted = Fields.words(sizes).stream().mapToInt(Integer::parseInt).sum();
        int found = 0;
        while (found <= wanted && in.text(ahead + (alone ? 2 : 1) + found).matches("(\\d{1,3}\\b[\\s,]*+)++")) {
            found++;
        }
        return in.expected().kind() == Kind.NONOGRAM || (found <= wanted && 2 * found > wanted);
    }

    private static Puzzle non(List<String> lines) {
        Map<String, Integer> sizes = new HashMap<>();
        Map<String, Integer> heads = new HashMap<>();
        for (int row = 0; row < lines.size(); row++) {
            Matcher keyed = KEYED.matcher(lines.get(row));
            String key = keyed.matches() ? keyed.group(1).toLowerCase(Locale.ROOT) : "";
            if (key.matches("colou?r")) {
                throw new FormatException(COLOURED, row);
            } else if (key.matches("width|height")) {
                sizes.put(key, size(keyed.group(2), row));
            } else if (key.matches("rows|columns") && heads.put(key, row) != null) {
                throw new FormatException("the " + key + " are given twice; put a line ==== between two puzzles", row);
            }
        }
        return new Nonogram(
                        block(lines, heads, "rows", sizes.getOrDefault("height", ANY)),
                        block(lines, heads, "columns", sizes.getOrDefault("width", ANY)))
                .toPuzzle();
    }

    static String writeNon(Puzzle puzzle) {
        Nonogram clues = Nonogram.of(puzzle);
        return "width " + clues.columns().size() + "\nheight " + clues.rows().size() + "\n\nrows\n"
                + join(clues.rows(), ",", "\n") + "\n\ncolumns\n" + join(clues.columns(), ",", "\n") + "\n";
    }

    private static Puzzle olsak(List<String> lines) {
        int[] heads = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).startsWith(":"))
                .toArray();
        if (heads.length < 2) {
            throw new FormatException(
                    "a .g file has a line that starts with : before its rows, and another before its columns",
                    lines.size());
        }
        for (int row = 0; row < heads[0]; row++) {
            if (lines.get(row).matches("(?i)#[dt](\\s.*)?")) {
                throw new FormatException(COLOURED, row);
            }
        }
        int end = heads.length > 2 ? heads[2] : endOfText(lines);
        return new Nonogram(
                        clues(lines, heads[0] + 1, heads[1], heads[1] - heads[0] - 1, "row"),
                        clues(lines, heads[1] + 1, end, end - heads[1] - 1, "column"))
                .toPuzzle();
    }

    private static Puzzle tournament(List<String> lines) {
        int head = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).startsWith("$"))
                .findFirst()
                .orElse(0);
        List<List<Integer>> all = clues(lines, head + 1, lines.size(), 2 * TOURNAMENT_SIDE, "clue line");
        return new Nonogram(all.subList(TOURNAMENT_SIDE, all.size()), all.subList(0, TOURNAMENT_SIDE)).toPuzzle();
    }

    private static Puzzle sized(List<String> lines) {
        int[] used = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).matches("\\d.*"))
                .limit(2)
                .toArray();
        List<String> sizes = used.length < 2 ? List.of() : Fields.words(lines.get(used[0]));
        if (sizes.isEmpty() || sizes.size() > 2) {
            throw new FormatException(
                    "the file must start with the puzzle's two sizes, and go on with its clues",
                    used.length == 0 ? 0 : used[0]);
        }
        boolean stacked = sizes.size() == 1;
        int first = size(sizes.get(0), used[0]);
        int second = stacked ? size(lines.get(used[1]), used[1]) : size(sizes.get(1), used[0]);
        int from = used[stacked ? 1 : 0] + 1;
        int divider = stacked
                ? from + first
                : from + lines.subList(from, lines.size()).indexOf("#");
        if (stacked ? divider < lines.size() && lines.get(divider).isEmpty() : divider >= from) {
            return new Nonogram(
                            clues(lines, from, divider, first, "row"),
                            clues(lines, divider + 1, lines.size(), second, "column"))
                    .toPuzzle();
        }
        List<List<Integer>> all = clues(lines, from, lines.size(), first + second, "clue line");
        int height = stacked ? first : second;
        return new Nonogram(all.subList(0, height), all.subList(height, all.size())).toPuzzle();
    }

    /** The runs of one line, between blanks, commas or dots. */
    static List<Integer> runs(String text, int row) {
        List<String> words = Fields.words(text.replaceAll("[,;.\"]", " "));
        for (String word : words) {
            if (!word.matches("\\d{1,3}")) {
                throw new FormatException(
                        word.matches("\\d{1,3}[A-Za-z]")
                                ? COLOURED
                                : Words.quote(word)
                                        + " is not the length of a run; write numbers, or 0 for an empty line",
                        row);
            }
        }
        return words.stream().map(Integer::valueOf).toList();
    }

    static String join(List<List<Integer>> lines, String betweenRuns, String betweenLines) {
        return lines.stream()
                .map(runs -> runs.isEmpty()
                        ? "0"
                        : runs.stream().map(String::valueOf).collect(Collectors.joining(betweenRuns)))
                .collect(Collectors.joining(betweenLines));
    }

    private static List<List<Integer>> block(List<String> lines, Map<String, Integer> heads, String key, int count) {
        Integer head = heads.get(key);
        if (head == null) {
            throw new FormatException(
                    "the " + key + " are missing; list them after a line that says " + key, endOfText(lines) - 1);
        }
        int end = head + 1;
        while (end < lines.size() && !KEYED.matcher(lines.get(end)).matches()) {
            end++;
        }
        return clues(lines, head + 1, end, count, key.substring(0, key.length() - 1));
    }

    /** A blank line is an empty clue, if without the blank lines there would be too few. */
    private static List<List<Integer>> clues(List<String> lines, int from, int to, int count, String noun) {
        int[] all = IntStream.range(from, to)
                .filter(row -> !lines.get(row).matches("(#|//|\u001a).*"))
                .toArray();
        int[] written =
                Arrays.stream(all).filter(row -> !lines.get(row).isEmpty()).toArray();
        boolean blanksCount = count > written.length
                && count <= all.length
                && Arrays.stream(all).skip(count).allMatch(row -> lines.get(row).isEmpty());
        List<List<Integer>> clues = Arrays.stream(blanksCount ? Arrays.copyOf(all, count) : written)
                .mapToObj(row -> runs(lines.get(row).replaceFirst("\\s#.*", ""), row))
                .toList();
        if (count != ANY && clues.size() != count) {
            throw new FormatException(
                    "this is followed by " + Words.count(clues.size(), noun) + ", expected " + count
                            + "; write 0 for an empty one",
                    Math.max(0, from - 1));
        }
        return clues;
    }

    private static int size(String text, int row) {
        int most = Kind.NONOGRAM.longestSide();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < 1 || Integer.parseInt(text) > most) {
            throw new FormatException(
                    "a nonogram has 1 to " + most + " rows and columns, not " + Words.quote(text), row);
        }
        return Integer.parseInt(text);
    }

    private static int endOfText(List<String> lines) {
        int end = lines.size();
        while (end > 1 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return end;
    }
}
