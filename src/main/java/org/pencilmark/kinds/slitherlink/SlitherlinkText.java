package org.pencilmark.kinds.slitherlink;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.format.CellStyle;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.Lines;
import org.pencilmark.format.Passage;
import org.pencilmark.format.Row;
import org.pencilmark.format.SignGrid;
import org.pencilmark.format.TextScanner;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;

/** A grid of clues with a dot for none; or the whole lattice, in which + is a dot, - and | are drawn, x is blank, and . open. */
record SlitherlinkText() implements HeadedFormat {
    private static final String SIGNS = ".01234";
    private static final Pattern SIDE = Pattern.compile("([.|x])(\\d?)");

    /** A Sudoku with a slip or two has no more digits than this that repeat in their row. */
    private static final int MOST_SLIPS = 2;

    /** A grid of clues with no heading, if the user has named the kind or the grid cannot be a Sudoku. */
    static Optional<Passage> findBare(TextScanner in, int ahead) throws IOException {
        boolean named = in.expected().impliedKind() == Kind.SLITHERLINK;
        String first = Objects.requireNonNull(in.peek(ahead)).text();
        boolean possible = named
                ? first.matches("[\\d._\\s-]+")
                : in.expected().allows(Kind.SLITHERLINK)
                        && !in.hasClueLines()
                        && row(first)
                                .filter(row -> row.length() != Shape.CLASSIC.cellCount())
                                .isPresent();
        if (!possible) {
            return Optional.empty();
        }
        List<Lines.Line> block = in.block(
                ahead,
                2 * Kind.SLITHERLINK.longestSide(),
                (before, next) -> !next.afterGap()
                        && next.defect() == null
                        && (named || row(next.text()).isPresent()));
        Lines.Line after = in.peek(ahead + block.size());
        boolean whole = after == null || after.afterGap() || (Row.of(after).isEmpty() && !Row.isBorder(after.text()));
        return named
                        || (whole
                                && isNoSudoku(block.stream()
                                        .flatMap(line -> row(line.text()).stream())
                                        .toList()))
                ? Optional.of(new Passage(Kind.SLITHERLINK, block, () -> grid(Lines.texts(block), 0)))
                : Optional.empty();
    }

    /** The squares of a line, if it may be a row of a bare grid of clues. */
    private static Optional<String> row(String line) {
        String bare = line.strip();
        return bare.length() <= 2 * Kind.SLITHERLINK.longestSide() && bare.matches("[0-3.]++|[0-3.](?:[ \t]++[0-3.])++")
                ? Optional.of(bare.replaceAll("\\s", ""))
                : Optional.empty();
    }

    /** Whether such rows cannot be meant as a Sudoku, or as a list of small ones. */
    private static boolean isNoSudoku(List<String> rows) {
        String all = String.join("", rows);
        int width = rows.get(0).length();
        boolean list = width >= 16
                && Math.sqrt(width) % 1 == 0
                && Shape.ofSide((int) Math.sqrt(width)).isPresent();
        if (rows.size() < 2 || all.matches("[.0]*") || (list && width > Shape.MAX_SIDE)) {
            return false;
        }
        long repeats = rows.stream()
                .map(row -> row.replaceAll("[.0]", ""))
                .mapToLong(digits -> digits.length() - digits.chars().distinct().count())
                .sum();
        boolean even = rows.stream().allMatch(row -> row.length() == width);
        return (all.contains("0") && all.contains(".") && repeats > 0)
                || (even
                        && !list
                        && (repeats > MOST_SLIPS
                                || (width < 15 && Shape.ofSide(width).isEmpty())));
    }

    @Override
    public Kind kind() {
        return Kind.SLITHERLINK;
    }

    @Override
    public boolean resumes(String line, List<String> lastTwo) {
        String squares = line.replaceAll("\\s", "");
        return lastTwo.stream()
                .map(earlier -> earlier.replaceAll("\\s", ""))
                .anyMatch(before -> before.startsWith("+")
                        ? squares.matches("[+.x|\\d-]*[+.x|]") && squares.length() < 4 * before.length()
                        : squares.matches("[0-4._-]+") && squares.length() == before.length());
    }

    @Override
    public Puzzle read(List<String> lines, int from, Expected expected) {
        if (lines.size() < 2) {
            throw new FormatException("no grid follows; write a row a line, with a dot for a square that has no clue");
        }
        return lines.get(1).startsWith("+") ? lattice(lines) : grid(lines, 1);
    }

    private static Puzzle grid(List<String> lines, int from) {
        Shape shape =
                Shape.of(Kind.SLITHERLINK, lines.get(from).replaceAll("\\s", "").length(), lines.size() - from);
        List<Integer> clues = new ArrayList<>();
        SignGrid.read(
                lines.stream().map(line -> line.replaceAll("[-_]", ".")).toList(),
                from,
                shape,
                SIGNS,
                (row, column, sign) -> clues.add(sign - 1));
        return new Slitherlink(shape.width(), shape.height(), clues).toPuzzle();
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
                                position.shape(), (row, column) -> "" + SIGNS.charAt(clues.clue(row, column) + 1)));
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
