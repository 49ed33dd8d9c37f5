package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.SignGrid;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;

/** A grid of clues with a dot for none; or the whole lattice, in which + is a dot, - and | are drawn, x is blank, and . open. */
record SlitherlinkText() implements HeadedFormat {
    private static final Pattern SIDE = Pattern.compile("([.|x])(\\d?)");

    @Override
    public Kind kind() {
        return Kind.SLITHERLINK;
    }

    @Override
    public boolean resumes(String line, List<TextLine> before) {
        String squares = line.replaceAll("\\s", "");
        return before.subList(Math.max(0, before.size() - 2), before.size()).stream()
                .anyMatch(earlier -> earlier.stripped().startsWith("+")
                        ? squares.matches("[+.x|\\d-]*[+.x|]")
                                && squares.length() < 4 * earlier.stripped().length()
                        : ClueGrid.couldFollow(earlier, line));
    }

    @Override
    public Puzzle read(List<TextLine> lines, int from, Expected expected, Warnings warnings) {
        if (lines.size() < 2) {
            throw new FormatException("no grid follows; write a row a line, with a dot for a square that has no clue");
        }
        if (!lines.get(1).stripped().startsWith("+")) {
            return ClueGrid.read(lines, 1, warnings);
        }
        Puzzle puzzle = lattice(TextLine.texts(lines));
        HeadedFormat.checkSize(lines.get(0), puzzle.shape());
        return puzzle;
    }

    private static Puzzle lattice(List<String> lines) {
        List<String> rows = lines.stream()
                .map(line -> line.replaceAll("\\s", "").replaceAll("-+", "-").replace('X', 'x'))
                .toList();
        int width = rows.get(1).length() / 2;
        Shape shape = Shape.of(Kind.SLITHERLINK, width, (rows.size() - 1) / 2);
        List<Integer> clues = new ArrayList<>();
        StringBuilder edges = new StringBuilder();
        for (int row = 1; row <= shape.rows(); row++) {
            String form = row % 2 == 1 ? "\\+([.x-]\\+){" + width + "}" : "([.|x]\\d?){" + width + "}[.|x]";
            if (row == rows.size() || !rows.get(row).matches(form)) {
                throw new FormatException(
                        row % 2 == 1
                                ? "expected a row of " + (width + 1)
                                        + " dots, with - x or . between them, such as + - + . +"
                                : "expected " + (width + 1) + " edges, each | x or ., with any clues between them",
                        row);
            }
            edges.append(rows.get(row).replaceAll("[+\\d]", "").replace('-', '|'));
            SIDE.matcher(rows.get(row))
                    .results()
                    .limit(row % 2 == 1 ? 0 : width)
                    .forEach(side ->
                            clues.add(side.group(2).isEmpty() ? Slitherlink.NO_CLUE : Integer.parseInt(side.group(2))));
        }
        if (rows.size() > shape.rows() + 1) {
            throw new FormatException("a row of " + (width + 1) + " dots must close the grid", rows.size() - 1);
        }
        Puzzle.Builder position = new Slitherlink(width, shape.height(), clues).toPuzzle().toBuilder();
        for (int edge = 0; edge < edges.length(); edge++) {
            if (edges.charAt(edge) != '.') {
                position.enter(shape.rowOf(edge), shape.columnOf(edge), ".|x".indexOf(edges.charAt(edge)));
            }
        }
        return position.build();
    }

    /** What {@link #read} reads, with nothing lost. */
    static String write(Puzzle position) {
        Slitherlink clues = Slitherlink.of(position);
        return "slitherlink\n"
                + (position.hasEnteredDigits()
                        ? String.join("\n", rows(position, ".", "x", (row, column, text) -> text)) + "\n"
                        : SignGrid.write(
                                position.shape(),
                                (row, column) -> "" + ClueGrid.SIGNS.charAt(clues.clue(row, column) + 1)));
    }

    static String draw(Puzzle position, CellStyle style) {
        int width = position.shape().width();
        StringBuilder out = new StringBuilder(labels("     ", "v", width + 1) + "\n" + labels("       ", "c", width));
        List<String> rows = rows(position, " ", position.digits().contains(0) ? "x" : " ", style);
        for (int row = 1; row <= rows.size(); row++) {
            out.append(String.format(
                            Locale.ROOT, "\n%-5s%s", (row % 2 == 0 ? "r" : "h") + (row + 1) / 2, rows.get(row - 1))
                    .stripTrailing());
        }
        return out.append('\n').toString();
    }

    private static String labels(String margin, String letter, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> String.format(Locale.ROOT, "%-4s", letter + number))
                .collect(Collectors.joining("", margin, ""))
                .stripTrailing();
    }

    private static List<String> rows(Puzzle position, String open, String blank, CellStyle style) {
        Slitherlink clues = Slitherlink.of(position);
        List<String> across = List.of(" " + open + " ", "---", " " + blank + " ");
        List<String> down = List.of(open, "|", blank);
        List<String> rows = new ArrayList<>();
        for (int row = 1; row <= position.shape().rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 1; column <= position.shape().columns(); column++) {
                if (position.shape().has(row, column)) {
                    line.append(
                            style.apply(row, column, (row % 2 == 1 ? across : down).get(position.digit(row, column))));
                } else {
                    line.append(row % 2 == 1 ? "+" : " " + " 01234".charAt(clues.clue(row / 2, column / 2) + 1) + " ");
                }
            }
            rows.add(line.toString());
        }
        return rows;
    }
}
