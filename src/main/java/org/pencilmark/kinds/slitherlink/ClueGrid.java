package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.format.HeadedFormat;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.SignGrid;
import org.pencilmark.format.TextFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;

/**
 * A Slitherlink's clues a row a line, as characters or as a table, perhaps after a line with its two sizes. With no heading,
 * it is claimed if the user has named the kind, or if it cannot be meant as a Sudoku.
 */
record ClueGrid() implements TextFormat {
    /** By clue, from none. */
    static final String SIGNS = ".01234";

    /** A Sudoku with a slip or two has no more digits than this that repeat in their row. */
    private static final int MOST_SLIPS = 2;

    private static final Pattern SIZES = Pattern.compile("([1-9]\\d{0,2})(?:\\s*+[xX]\\s*+| ++)([1-9]\\d{0,2})");
    private static final Pattern ANY_SIGNS = Pattern.compile("[\\d._,;\"\\s-]++");

    @Override
    public List<Passage> claim(TextLine first, ReadContext context) {
        boolean named = context.expected().impliedKind() == Kind.SLITHERLINK;
        boolean sized = SIZES.matcher(first.stripped()).matches();
        if (!(named ? sized || ANY_SIGNS.matcher(first.text()).matches() : couldStartUnnamed(first, context))) {
            return List.of();
        }
        List<TextLine> lines = first.contentWhile(
                (before, next) -> before.size() <= (named ? 2 : 1) * Kind.SLITHERLINK.longestSide() + 1
                        && (!next.afterGap() || (sized && before.size() == 1))
                        && !context.startsPuzzle(next)
                        && (named || ClueRow.of(next).couldBeRow()));
        List<TextLine> rows = lines.subList(hasSizeLine(lines, 0) ? 1 : 0, lines.size());
        if (!named && !isNoSudoku(rows, rows.size() < lines.size())) {
            return List.of();
        }
        return List.of(new Passage(Kind.SLITHERLINK, lines, warnings -> read(lines, 0, warnings)));
    }

    private static boolean couldStartUnnamed(TextLine first, ReadContext context) {
        return context.expected().allows(Kind.SLITHERLINK)
                && !context.hasClueLines()
                && (SIZES.matcher(first.stripped()).matches()
                        || (ClueRow.mayBePlain(first)
                                && ClueRow.of(first).isPlain()
                                && ClueRow.of(first).squares().length() != Shape.CLASSIC.cellCount()));
    }

    /** Reads the lines from one on. The line before that, if there is one, is a heading, and may have the sizes too. */
    static Puzzle read(List<TextLine> lines, int from, Warnings warnings) {
        int top = from + (hasSizeLine(lines, from) ? 1 : 0);
        List<TextLine> grid = lines.subList(top, lines.size());
        List<Integer> sizes = top > 0 ? HeadedFormat.sizes(lines.get(top - 1)) : List.of();
        List<String> rows =
                lines.stream().map(line -> ClueRow.of(line).squares()).toList();
        boolean stripped = isStripped(grid);
        if (stripped) {
            int widest = rows.stream().skip(top).mapToInt(String::length).max().orElseThrow();
            int width = sizes.size() == 2 ? Math.max(widest, sizes.get(0) + sizes.get(1) - grid.size()) : widest;
            rows = rows.stream()
                    .map(row -> row + ".".repeat(Math.max(0, width - row.length())))
                    .toList();
        }
        Shape shape = Shape.of(Kind.SLITHERLINK, rows.get(top).length(), grid.size());
        checkFields(lines, top);
        List<Integer> clues = new ArrayList<>();
        SignGrid.read(rows, top, shape, SIGNS, (row, column, sign) -> clues.add(sign - 1));
        lines.subList(0, top).forEach(line -> HeadedFormat.checkSize(line, shape));
        if (sizes.size() < 2 && (stripped || mayHaveMargin(grid))) {
            warnings.add(
                    "the empty fields leave the size in doubt, and it is taken to be " + shape
                            + "; to be sure, give it on a line before the grid",
                    top);
        }
        return new Slitherlink(shape.width(), shape.height(), clues).toPuzzle();
    }

    private static void checkFields(List<TextLine> lines, int top) {
        for (int at = top; at < lines.size(); at++) {
            List<String> fields = ClueRow.fields(lines.get(at).text());
            for (int column = 0; column < fields.size(); column++) {
                if (fields.get(column).length() > 1) {
                    throw SignGrid.unknown(at - top + 1, column + 1, fields.get(column), SIGNS, at);
                }
            }
        }
    }

    /** Whether a table has an empty row, or an empty first or last column. */
    private static boolean mayHaveMargin(List<TextLine> grid) {
        return grid.stream().anyMatch(line -> line.text().matches("[,;\"\\s]+"))
                || grid.stream()
                        .allMatch(line -> line.text().matches("[,;\t].*")
                                && ClueRow.of(line).isTable())
                || grid.stream()
                        .allMatch(line -> line.text().matches(".*[,;\t]")
                                && ClueRow.of(line).isTable());
    }

    /** Whether the rows are those of a table that has lost the tabs or commas at their ends. */
    private static boolean isStripped(List<TextLine> grid) {
        return grid.stream()
                        .map(ClueRow::of)
                        .anyMatch(row -> row.isTable() && row.squares().contains("."))
                && grid.stream().allMatch(line -> line.text().matches("(?:\\d?[,;\t])*+\\d"))
                && grid.stream()
                                .map(line -> ClueRow.of(line).squares().length())
                                .distinct()
                                .count()
                        > 1;
    }

    /** Whether a line after a gap goes on with a grid. */
    static boolean couldFollow(TextLine row, String line) {
        return ANY_SIGNS.matcher(line).matches()
                && (SIZES.matcher(row.stripped()).matches()
                        || ClueRow.squares(line).length()
                                == ClueRow.of(row).squares().length());
    }

    /** Two numbers are the sizes, unless they are a row of a grid that is two wide. */
    private static boolean hasSizeLine(List<TextLine> lines, int at) {
        String line = lines.get(at).stripped();
        return at + 1 < lines.size()
                && SIZES.matcher(line).matches()
                && !(line.matches("[1-4] +[1-4]")
                        && ClueRow.of(lines.get(at + 1)).squares().length() == 2);
    }

    /** Whether such rows cannot be meant as a Sudoku, or as a list of small ones. One of them may have a slip. */
    private static boolean isNoSudoku(List<TextLine> lines, boolean sized) {
        List<ClueRow> rows =
                lines.stream().map(ClueRow::of).filter(ClueRow::isPlain).toList();
        String all = rows.stream().map(ClueRow::squares).collect(Collectors.joining());
        if (rows.size() < 2 || rows.size() < lines.size() - 1 || all.matches("[.0]*")) {
            return false;
        }
        int width = rows.get(0).squares().length();
        long repeats = rows.stream().mapToLong(ClueRow::repeats).sum();
        boolean zeroIsAClue = all.contains("0") && all.contains(".") && (repeats > 0 || sized);
        if (!sized
                && Math.sqrt(width) % 1 == 0
                && Shape.ofSide((int) Math.sqrt(width)).isPresent()) {
            // Each line may be a Sudoku.
            return zeroIsAClue && width <= Shape.MAX_SIDE;
        }
        return zeroIsAClue
                || repeats > MOST_SLIPS
                || (rows.size() == lines.size() && hasNoSudokusSize(rows, width, sized));
    }

    /** A table may have a margin, so its width says nothing. */
    private static boolean hasNoSudokusSize(List<ClueRow> rows, int width, boolean sized) {
        boolean table = rows.stream().anyMatch(ClueRow::isTable);
        return rows.stream().allMatch(row -> row.squares().length() == width)
                && ((sized && width != rows.size())
                        || (!table
                                && width > 1
                                && width < 15
                                && Shape.ofSide(width).isEmpty()));
    }
}
