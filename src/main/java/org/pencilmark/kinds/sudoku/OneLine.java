package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Reads a puzzle that takes one line, among further columns such as a name, a rating or the solution. */
final class OneLine {
    /** More cells than this cannot be a row of a grid, even with a label at each end. */
    private static final int LONGEST_ROW = Shape.MAX_SIDE + 2;

    private static final Pattern COLUMNS = Pattern.compile("[\\s,;|:#=/\"']+");
    private static final Pattern CELL = Pattern.compile("[u+]?[\\d/]+(\\.0+)?|[A-Za-z._*?!-]?");
    private static final Pattern ROUNDED = Pattern.compile("\\b\\d([.,]\\d+)?[eE]\\+[1-9]\\d\\b");

    private OneLine() {}

    /** How to read the line, if it is meant as a whole puzzle and cannot be a row of one. */
    static Optional<Supplier<Puzzle>> recognise(String line, @Nullable Shape box) {
        if (HodokuLine.matches(line)) {
            return Optional.of(() -> HodokuLine.read(line, box));
        }
        if (SoloId.matches(line)) {
            return Optional.of(() -> SoloId.read(line));
        }
        List<String> columns =
                COLUMNS.splitAsStream(line).filter(column -> !column.isEmpty()).toList();
        Optional<String> string = puzzleColumn(columns);
        if (string.isPresent()) {
            return Optional.of(() -> string(string.get(), box));
        }
        if (ROUNDED.matcher(line).find()) {
            return Optional.of(() -> {
                throw new FormatException(
                        "a spreadsheet has rounded this puzzle to a number; format its column as text");
            });
        }
        String bare = Fields.bare(line);
        List<String> cells = separatedCells(bare);
        if (cells.size() > LONGEST_ROW) {
            return Optional.of(() -> cells(cells, box));
        }
        return inGroups(bare).map(joined -> () -> string(joined, box));
    }

    /** A game of an OpenSudoku file. */
    static Puzzle game(XMLStreamReader xml, Expected expected) {
        String data = xml.getAttributeValue(null, "data");
        if (data == null) {
            throw new FormatException("this <game> has no data attribute");
        }
        return string(data.replaceAll("\\s", ""), expected.box());
    }

    /** A puzzle of one character a cell, or of one character a candidate. */
    static Puzzle string(String text, @Nullable Shape box) {
        int side = (int) Math.round(Math.cbrt(text.length()));
        if (side * side * side == text.length() && isMarks(text, side, box)) {
            return marks(text, CellReader.shape(side, box));
        }
        return read(Fields.characters(text), "character", box);
    }

    static Puzzle cells(List<String> cells, @Nullable Shape box) {
        return read(cells, "cell", box);
    }

    private static Puzzle read(List<String> cells, String unit, @Nullable Shape box) {
        int side = (int) Math.round(Math.sqrt(cells.size()));
        if (side * side != cells.size() || side < 4 || (box != null && box.side() != side)) {
            Shape nearest = box != null ? box : nearestShape(cells.size());
            throw new FormatException("the puzzle has " + Words.count(cells.size(), unit) + ", expected "
                    + nearest.cellCount() + " for a " + nearest + " grid"
                    + (side > Shape.MAX_SIDE && box == null ? ", the largest" : ""));
        }
        return CellReader.read(CellReader.shape(side, box), cells);
    }

    /** A less common size is only suggested when the length is all but right for it. */
    private static Shape nearestShape(int length) {
        return IntStream.rangeClosed(4, Shape.MAX_SIDE)
                .mapToObj(Shape::ofSide)
                .flatMap(Optional::stream)
                .filter(shape -> shape.side() == 9
                        || (length > 81 && shape.boxHeight() == shape.boxWidth())
                        || Math.abs(shape.cellCount() - length) <= 2)
                .min(Comparator.comparingInt(shape -> Math.abs(shape.cellCount() - length)))
                .orElseThrow();
    }

    /** The longest column that could be a puzzle; of two about as long, one with open cells beats its solution. */
    private static Optional<String> puzzleColumn(List<String> columns) {
        List<String> possible = columns.stream()
                .filter(column ->
                        column.length() > LONGEST_ROW ? isLong(column) : columns.size() > 1 && isSmall(column))
                .toList();
        int longest = possible.stream().mapToInt(String::length).max().orElse(0);
        return possible.stream()
                .filter(column -> 5 * column.length() >= 4 * longest)
                .min(Comparator.comparing(column -> column.chars().noneMatch(c -> c == '0' || Alphabet.isBlank(c))));
    }

    private static boolean isLong(String column) {
        boolean border = column.chars().allMatch(c -> "-+=*._".indexOf(c) >= 0)
                && (column.contains("+") || (column.contains("-") && column.length() != 81));
        boolean digits = 6 * column.chars().filter(Alphabet::isDigit).count() >= column.length();
        return !border
                && (Fields.mostlyPlain(column) || ((digits || column.length() >= 100) && column.matches("[\\w.*?-]+")));
    }

    /** Whether it is a whole 4x4 or 6x6 puzzle. */
    private static boolean isSmall(String column) {
        return column.matches("[0-4.xX_*?]{16}|[0-6.xX_*?]{36}");
    }

    /** The cells of a list of numbers, without the names and ratings at its ends. */
    private static List<String> separatedCells(String text) {
        List<String> cells = new ArrayList<>(Fields.delimited(text));
        if (cells.size() > LONGEST_ROW) {
            cells.set(0, cells.get(0).replaceAll(".*\\s", ""));
            cells.set(cells.size() - 1, cells.get(cells.size() - 1).replaceAll("\\s.*", ""));
        } else {
            cells = new ArrayList<>(Fields.words(text.replaceAll("[,;]", " ")));
        }
        while (!cells.isEmpty() && !CELL.matcher(cells.get(0)).matches()) {
            cells.remove(0);
        }
        while (!cells.isEmpty() && !isSquare(cells.size()) && isFurtherColumn(cells)) {
            cells.remove(cells.size() - 1);
        }
        long proper =
                cells.stream().filter(cell -> CELL.matcher(cell).matches()).count();
        return 3 * proper >= 2L * cells.size() ? cells : List.of();
    }

    /** Whether the last piece is no cell, or the empty field after a closing delimiter. */
    private static boolean isFurtherColumn(List<String> cells) {
        String last = cells.get(cells.size() - 1);
        return !CELL.matcher(last).matches() || (last.isEmpty() && isSquare(cells.size() - 1));
    }

    private static boolean isSquare(int count) {
        return Math.sqrt(count) % 1 == 0;
    }

    /** The characters of a puzzle that is typed in groups, such as its rows with a blank or a slash between them. */
    private static Optional<String> inGroups(String text) {
        List<String> groups = Fields.words(text.replaceAll("[/,;\"]", " "));
        String joined = String.join("", groups);
        boolean marksOrNumbers = groups.stream()
                .allMatch(group -> group.length() <= 2 || isAscending(group) || group.matches("u\\d+|\\d+\\.0+"));
        boolean whole = joined.length() > LONGEST_ROW && !marksOrNumbers && joined.matches("[\\d.xX_*]+");
        return whole && (joined.length() == 81 || joined.matches(".*[^1-9].*"))
                ? Optional.of(joined)
                : Optional.empty();
    }

    private static boolean isAscending(String group) {
        return group.matches("1?2?3?4?5?6?7?8?9?");
    }

    /** In a line of pencil marks each character is a blank, or the digit that belongs at its place. */
    private static boolean isMarks(String text, int side, @Nullable Shape box) {
        if (box != null) {
            return box.side() == side;
        }
        long misplaced = IntStream.range(0, text.length())
                .filter(i -> mark(text, i, side) == Alphabet.UNKNOWN)
                .count();
        long marks = IntStream.range(0, text.length())
                .filter(i -> mark(text, i, side) > 0)
                .count();
        return side >= 4 && marks >= (long) side * side && 4 * misplaced < marks;
    }

    private static int mark(String text, int index, int side) {
        char c = Character.toUpperCase(text.charAt(index));
        int digit = index % side + 1;
        return c == Alphabet.symbol(digit) ? digit : c == '0' || Alphabet.isBlank(c) ? Alphabet.OPEN : Alphabet.UNKNOWN;
    }

    private static Puzzle marks(String text, Shape shape) {
        int side = shape.side();
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            StringJoiner marks = new StringJoiner("/").setEmptyValue(CellReader.NO_MARKS);
            for (int index = cell * side; index < (cell + 1) * side; index++) {
                int mark = mark(text, index, side);
                if (mark == Alphabet.UNKNOWN) {
                    throw new FormatException(
                            "the pencil marks of r" + (cell / side + 1) + "c" + (cell % side + 1) + " are "
                                    + Words.quote(text.substring(cell * side, (cell + 1) * side))
                                    + "; each place takes its own digit or a dot");
                } else if (mark != Alphabet.OPEN) {
                    marks.add(Integer.toString(mark));
                }
            }
            cells.add(marks.toString());
        }
        return CellReader.read(shape, cells);
    }
}
