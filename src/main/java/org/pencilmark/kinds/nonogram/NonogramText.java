package org.pencilmark.kinds.nonogram;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.SignGrid;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A line of the rows' clues, one of the columns', and then any cells: @ is filled, x empty, and a dot open. */
record NonogramText() implements HeadedFormat {
    /** By digit. */
    private static final String SIGNS = ".@x";

    private static final Pattern CLUES = Pattern.compile("(?i)(rows|columns):?\\s+\\d[\\d ]*+[,/][\\d ,/]*");

    private static final Pattern HASH_ROW = Pattern.compile("#(?:[ #]*+[.xX][#.xX ]*+|(?: #)++)");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public boolean needsNoHeading(String line, Expected expected) {
        return CLUES.matcher(line).matches() && expected.allows(Kind.NONOGRAM);
    }

    @Override
    public boolean resumes(String line, List<TextLine> before) {
        return Words.suggestion(line.replaceFirst("[:\\s].*", ""), List.of("rows", "columns"))
                        .isPresent()
                || line.matches("[.@xX\\s]{1,400}");
    }

    @Override
    public Puzzle read(List<TextLine> block, int from, Expected expected, Warnings warnings) {
        if (block.stream()
                .map(TextLine::next)
                .anyMatch(next ->
                        next != null && HASH_ROW.matcher(next.stripped()).matches())) {
            throw new FormatException(
                    "a row of the board starts with #, which makes it a comment; write @ for a filled cell");
        }
        List<String> lines = TextLine.texts(block);
        Map<String, List<List<Integer>>> clues = Map.of("rows", new ArrayList<>(), "columns", new ArrayList<>());
        int row = from;
        for (; row < lines.size() && lines.get(row).matches("(?i)(rows|columns)\\b.*"); row++) {
            String[] parts = lines.get(row).toLowerCase(Locale.ROOT).split("(?<=s):?", 2);
            if (parts[1].endsWith(",")
                    && !(row + 1 < lines.size()
                            && lines.get(row + 1).toLowerCase(Locale.ROOT).startsWith(parts[0]))) {
                warnings.add(
                        "nothing follows the last comma; if one more of the " + parts[0] + " is empty, write 0", row);
            }
            for (String line : parts[1].replaceFirst(",$", "").split("[,/]", -1)) {
                Objects.requireNonNull(clues.get(parts[0])).add(RunLengths.runs(line, row));
            }
        }
        if (clues.values().stream().anyMatch(List::isEmpty)) {
            throw new FormatException(
                    "a nonogram needs two lines such as \"rows 2, 1 1, 0\" and \"columns 2, 1, 1\"", row);
        }
        Puzzle blank = new Nonogram(
                        Objects.requireNonNull(clues.get("rows")), Objects.requireNonNull(clues.get("columns")))
                .toPuzzle();
        if (from > 0) {
            HeadedFormat.checkSize(block.get(0), blank.shape());
        }
        Puzzle.Builder position = blank.toBuilder();
        SignGrid.read(lines, row, blank.shape(), SIGNS, (down, across, sign) -> {
            if (sign > 0) {
                position.enter(down, across, sign);
            }
        });
        return position.build();
    }

    /** What {@link #read} reads, with nothing lost. */
    static String write(Puzzle position) {
        Nonogram clues = Nonogram.of(position);
        return "nonogram\nrows " + RunLengths.join(clues.rows(), " ", ", ") + "\ncolumns "
                + RunLengths.join(clues.columns(), " ", ", ") + "\n"
                + (position.hasEnteredDigits()
                        ? SignGrid.write(
                                position.shape(), (row, column) -> "" + SIGNS.charAt(position.digit(row, column)))
                        : "");
    }

    static String draw(Puzzle position, CellStyle style) {
        Nonogram clues = Nonogram.of(position);
        int wide = 1
                + clues.columns().stream()
                        .flatMap(List::stream)
                        .mapToInt(run -> ("" + run).length())
                        .max()
                        .orElse(1);
        int deep =
                Math.max(1, clues.columns().stream().mapToInt(List::size).max().orElseThrow());
        StringBuilder out = new StringBuilder();
        for (int level = deep; level > 0; level--) {
            StringBuilder line = new StringBuilder("     ");
            for (List<Integer> runs : clues.columns()) {
                String run = runs.size() >= level ? "" + runs.get(runs.size() - level) : level == 1 ? "0" : "";
                line.append(" ".repeat(wide - run.length())).append(run);
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        String rule = "    +" + "-".repeat(wide * clues.columns().size()) + "+\n";
        String pad = " ".repeat(wide - 1);
        List<String> signs = List.of(
                pad + ".", "\u2588".repeat(wide), pad + (position.digits().contains(0) ? "x" : " "));
        out.append(rule);
        for (int row = 1; row <= clues.rows().size(); row++) {
            out.append(String.format(Locale.ROOT, "%3d |", row));
            for (int column = 1; column <= clues.columns().size(); column++) {
                out.append(style.apply(row, column, signs.get(position.digit(row, column))));
            }
            out.append("| ")
                    .append(RunLengths.join(clues.rows().subList(row - 1, row), " ", ""))
                    .append('\n');
        }
        return out.append(rule).toString();
    }
}
