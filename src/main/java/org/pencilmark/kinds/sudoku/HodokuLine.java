package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A line of HoDoKu's library: {@code :code:digits:grid:deleted:...}, with + before a digit that the player entered. */
final class HodokuLine {
    private static final Pattern START = Pattern.compile("\\s*:\\d{4}[^:]*:.*");
    private static final Pattern CELL = Pattern.compile("\\+?.");

    private HodokuLine() {}

    static boolean matches(String line) {
        return START.matcher(line).matches();
    }

    static Puzzle read(String line, @Nullable Shape box) {
        String[] fields = (line.strip() + "::").split(":", -1);
        List<String> cells =
                CELL.matcher(fields[3]).results().map(cell -> cell.group()).toList();
        if (cells.size() != Shape.CLASSIC.cellCount()) {
            throw new FormatException(
                    "the grid of this HoDoKu line has " + Words.count(cells.size(), "cell") + ", expected 81");
        }
        Puzzle.Builder puzzle = CellReader.read(CellReader.shape(9, box), cells).toBuilder();
        for (String deleted : Fields.words(fields[4])) {
            if (!deleted.matches("[1-9]{3}")) {
                throw new FormatException(
                        Words.quote(deleted) + " is no candidate; write digit, row and column, as in 436");
            }
            puzzle.erase(deleted.charAt(1) - '0', deleted.charAt(2) - '0', deleted.charAt(0) - '0');
        }
        return puzzle.build();
    }

    /** {@code plain} is the puzzle with the marks that its digits alone leave; only further erasures are listed. */
    static String write(Puzzle puzzle, Puzzle plain) {
        StringBuilder cells = new StringBuilder();
        StringJoiner deleted = new StringJoiner(" ");
        for (int row = 1; row <= 9; row++) {
            for (int column = 1; column <= 9; column++) {
                cells.append(puzzle.isEntered(row, column) ? "+" : "")
                        .append(Alphabet.symbol(puzzle.digit(row, column)));
                for (int digit = 1; digit <= 9; digit++) {
                    if (plain.allows(row, column, digit) && !puzzle.allows(row, column, digit)) {
                        deleted.add("" + digit + row + column);
                    }
                }
            }
        }
        return ":0000:x:" + cells + ":" + deleted + ":::";
    }
}
