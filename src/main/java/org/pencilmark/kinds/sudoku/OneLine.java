package org.pencilmark.kinds.sudoku;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Remarks;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/**
 * A line that is meant as a whole puzzle, and cannot be a row of one.
 *
 * @param cells the cells, if something parts them
 * @param characters or else the puzzle, with a character for each cell or candidate
 * @param before the columns before the puzzle
 * @param after those after it
 */
record OneLine(List<String> cells, String characters, String before, String after) {
    private static final int LONGEST_ROW = GridRow.MOST_CELLS;

    /** No larger grid is written with a character for each cell, so a longer line is a puzzle of the wrong length. */
    private static final int LONGEST_ROW_OF_CHARACTERS = 64;

    private static final Pattern COLUMNS = Pattern.compile("[\\s,;|:#=/\"']+");
    private static final Pattern CELL =
            Pattern.compile("[u+]?[\\d/]+(\\.0+)?|[A-Za-z._*?!-]?|" + CellReader.WORDS_FOR_OPEN);
    private static final Pattern ROUNDED = Pattern.compile("\\b\\d([.,]\\d+)?[eE]\\+[1-9]\\d\\b");

    private static final Pattern PART_OF_A_GRID = Pattern.compile("[\\d.+]{16,}|\\.++[\\d.]*+");
    private static final Pattern PLUS = Pattern.compile("\\+(?=[1-9])");
    private static final Pattern SPACED = Pattern.compile("[1-9 ]{73,81}");

    static Optional<OneLine> recognise(String line) {
        List<String> columns = columns(line);
        Optional<String> column = puzzleColumn(columns);
        if (isSpaced(line)) {
            return Optional.of(of(line, "", ""));
        } else if (column.isPresent()) {
            int at = line.indexOf(column.get());
            return Optional.of(of(
                    column.get(),
                    line.substring(0, at),
                    line.substring(at + column.get().length())));
        } else if (ROUNDED.matcher(line).find()) {
            return Optional.of(of("", line, ""));
        }
        String bare = Fields.bare(line);
        List<String> cells = separatedCells(bare);
        return cells.size() > LONGEST_ROW
                ? Optional.of(new OneLine(
                        cells, "", bare.replaceAll("[^A-Za-z-]+", " ").strip(), ""))
                : inGroups(bare).map(joined -> of(joined, "", ""));
    }

    Puzzle read(@Nullable Shape box, Warnings warnings) {
        if (cellCount() == 0) {
            throw new FormatException("a spreadsheet has rounded this puzzle to a number; format its column as text");
        }
        if (characters.contains(" ")) {
            int lacking = Shape.CLASSIC.cellCount() - characters.length();
            if (lacking > 0) {
                warnings.add("the line has " + characters.length()
                        + " characters, and the cells after its end are taken to be open");
            }
            return CellList.string(characters.replace(' ', '.') + ".".repeat(lacking), box, warnings);
        }
        return characters.isEmpty() ? CellList.cells(cells, box, warnings) : CellList.string(characters, box, warnings);
    }

    int cellCount() {
        return characters.isEmpty()
                ? cells.size()
                : characters.length() - (int) PLUS.matcher(characters).results().count();
    }

    /** Whether it makes more sense as a row of a grid that is beyond the limit. */
    boolean couldBeRow(@Nullable Shape box) {
        int count = cellCount();
        int side = (int) Math.sqrt(count);
        return box == null
                && count > LONGEST_ROW
                && (characters.isEmpty() || count <= LONGEST_ROW_OF_CHARACTERS)
                && (side * side != count
                        || Shape.ofSide(side).isEmpty()
                        || cells.stream().anyMatch(cell -> cell.matches("\\d\\d") && Integer.parseInt(cell) > side));
    }

    /** Warns of a column that names a variant, or has cells that are not the puzzle's solution. */
    void checkOtherColumns(Puzzle puzzle, Warnings warnings) {
        for (String text : List.of(before, after.replaceFirst("#.*", ""))) {
            if (text.isEmpty()) {
                continue;
            }
            Remarks.check(text.strip(), puzzle, warnings);
            columns(text).stream()
                    .filter(column -> PART_OF_A_GRID.matcher(column).matches() && !solves(column, puzzle))
                    .forEach(column -> warnings.add(Words.quote(column)
                            + " is passed over; it looks like cells, but is not this puzzle's solution"));
        }
    }

    private static boolean solves(String grid, Puzzle puzzle) {
        Shape shape = puzzle.shape();
        return grid.length() == shape.cellCount()
                && IntStream.range(0, grid.length()).allMatch(cell -> {
                    int digit = grid.charAt(cell) - '0';
                    return digit >= 1 && digit <= shape.side() && puzzle.allows(shape.candidate(cell, digit));
                });
    }

    private static boolean isOpen(int c) {
        return c == '0' || c == 'x' || c == 'X' || Alphabet.isBlank(c);
    }

    private static OneLine of(String characters, String before, String after) {
        return new OneLine(List.of(), characters, before, after);
    }

    private static List<String> columns(String line) {
        return COLUMNS.splitAsStream(line).filter(column -> !column.isEmpty()).toList();
    }

    /** 81 characters with blanks for open cells, or a few less without the last blanks; but a row of pencil marks may be as long. */
    private static boolean isSpaced(String line) {
        if (!line.contains("  ") || !SPACED.matcher(line).matches() || line.isBlank()) {
            return false;
        }
        List<String> words = Fields.words(line);
        boolean marks =
                words.size() <= Shape.CLASSIC.side() + 1 && words.stream().allMatch(OneLine::isAscending);
        return !marks || (line.length() == Shape.CLASSIC.cellCount() && words.size() < Shape.CLASSIC.side() - 1);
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
                .min(Comparator.comparing(column -> column.chars().noneMatch(OneLine::isOpen)));
    }

    private static boolean isLong(String column) {
        boolean border = column.chars().allMatch(c -> "-+=*._".indexOf(c) >= 0)
                && (column.contains("+") || (column.contains("-") && column.length() != 81));
        boolean digits = 6 * column.chars().filter(Alphabet::isDigit).count() >= column.length();
        return !border
                && (Fields.mostlyPlain(PLUS.matcher(column).replaceAll(""))
                        || ((digits || column.length() >= 100) && column.matches("[\\w.*?-]+")));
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
        boolean even = groups.stream().map(String::length).distinct().count() <= 2;
        boolean whole = joined.length() > LONGEST_ROW && even && !marksOrNumbers && joined.matches("[\\d.xX_*]+");
        return whole && (joined.length() == 81 || joined.matches(".*[^1-9].*"))
                ? Optional.of(joined)
                : Optional.empty();
    }

    private static boolean isAscending(String group) {
        return group.matches("1?2?3?4?5?6?7?8?9?");
    }
}
