package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FileFormat;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;

/** The files that give a nonogram's clues a line each, with no words to say what is what.  */
enum NonogramFile implements FileFormat {
    /** Olsak's .g: free text, and then the rows and the columns, each after a line that starts with a colon. */
    OLSAK,
    /** A line with a dollar and a number, then 25 columns, then 25 rows. */
    TOURNAMENT,
    /** A .cwd has its height and width on two lines; a .mk on one, and # after its rows; a .nin has the width first. */
    SIZED;

    private static final int TOURNAMENT_SIDE = 25;
    private static final int MOST_COLOUR_LINES = 100;
    private static final Pattern COLOURS = Pattern.compile("(?i)#[dt](\\s.*)?");
    private static final Pattern SIZES = Pattern.compile("[1-9]\\d{0,2}(\\s+[1-9]\\d{0,2})?");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        String text = line.stripped();
        return switch (this) {
            case OLSAK ->
                COLOURS.matcher(text).matches()
                        ? line.onward().limit(MOST_COLOUR_LINES).anyMatch(NonogramFile::headsOlsakClues)
                        : headsOlsakClues(line);
            case TOURNAMENT -> text.matches("\\$\\d+");
            case SIZED -> SIZES.matcher(text).matches() && isSized(line, expected);
        };
    }

    private static boolean headsOlsakClues(TextLine line) {
        return line.stripped().matches(":\\D*+")
                && line.onward()
                        .skip(1)
                        .limit(1)
                        .anyMatch(next -> next.stripped().matches("(?:\\d{1,3}[a-z]?(?:\\s++|$))++"));
    }

    @Override
    public List<String> extensions() {
        return switch (this) {
            case OLSAK -> List.of("g");
            case TOURNAMENT -> List.of();
            case SIZED -> List.of("nin", "mk", "cwd");
        };
    }

    @Override
    public boolean isNamed(@Nullable Format format) {
        return false;
    }

    @Override
    public boolean begins(String line) {
        return this == TOURNAMENT ? isSeparator(line) : FileFormat.super.begins(line);
    }

    @Override
    public boolean isSeparator(String line) {
        return this == TOURNAMENT && line.startsWith("$");
    }

    @Override
    public Puzzle read(List<String> lines, Expected expected, Warnings warnings) {
        return switch (this) {
            case OLSAK -> olsak(lines, warnings);
            case TOURNAMENT -> tournament(lines);
            case SIZED -> sized(lines);
        };
    }

    /** Whether two sizes are followed by about that many lines of numbers. Blank lines may stand for some. */
    private static boolean isSized(TextLine first, Expected expected) {
        int sizeLines = Fields.words(first.stripped()).size() == 1 ? 2 : 1;
        String sizes = first.onward().limit(sizeLines).map(TextLine::stripped).collect(Collectors.joining(" "));
        if (!sizes.matches("\\d{1,3}(?:\t| {1,2})\\d{1,3}") || first.text().contains("\t\t")) {
            return false;
        }
        int wanted = Fields.words(sizes).stream().mapToInt(Integer::parseInt).sum();
        long found = first.onward()
                .skip(sizeLines)
                .limit(wanted + 1L)
                .takeWhile(line -> line.stripped().matches("(?:\\d{1,3}\\b(?:, ?|\\s)?+)++"))
                .count();
        return expected.kind() == Kind.NONOGRAM || (found <= wanted && 2 * found > wanted);
    }

    private static Puzzle olsak(List<String> lines, Warnings warnings) {
        int[] heads = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).startsWith(":"))
                .toArray();
        if (heads.length < 2) {
            throw new FormatException(
                    "a .g file has a line that starts with : before its rows, and another before its columns",
                    lines.size());
        }
        for (int row = 0; row < heads[0]; row++) {
            if (COLOURS.matcher(lines.get(row)).matches()) {
                throw new FormatException(RunLengths.COLOURED, row);
            }
        }
        int end = heads.length > 2 ? heads[2] : RunLengths.endOfText(lines);
        IntStream.range(end, lines.size())
                .filter(row -> lines.get(row).matches("[\\d\\s]+"))
                .findFirst()
                .ifPresent(row -> warnings.add(
                        "these numbers come after the line that ends the columns, and are passed over", row));
        return new Nonogram(
                        RunLengths.read(lines, heads[0] + 1, heads[1], heads[1] - heads[0] - 1, "row"),
                        RunLengths.read(lines, heads[1] + 1, end, end - heads[1] - 1, "column"))
                .toPuzzle();
    }

    private static Puzzle tournament(List<String> lines) {
        int head = IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).startsWith("$"))
                .findFirst()
                .orElse(0);
        List<List<Integer>> all = RunLengths.read(lines, head + 1, lines.size(), 2 * TOURNAMENT_SIDE, "clue line");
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
        int first = RunLengths.size(sizes.get(0), used[0]);
        int second = stacked ? RunLengths.size(lines.get(used[1]), used[1]) : RunLengths.size(sizes.get(1), used[0]);
        int from = used[stacked ? 1 : 0] + 1;
        int divider = stacked
                ? from + first
                : from + lines.subList(from, lines.size()).indexOf("#");
        if (stacked ? divider < lines.size() && lines.get(divider).isEmpty() : divider >= from) {
            return new Nonogram(
                            RunLengths.read(lines, from, divider, first, "row"),
                            RunLengths.read(lines, divider + 1, lines.size(), second, "column"))
                    .toPuzzle();
        }
        List<List<Integer>> all = RunLengths.read(lines, from, lines.size(), first + second, "clue line");
        int height = stacked ? first : second;
        return new Nonogram(all.subList(0, height), all.subList(height, all.size())).toPuzzle();
    }
}
