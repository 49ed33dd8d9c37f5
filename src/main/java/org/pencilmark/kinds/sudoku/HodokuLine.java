package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Expected;
import org.pencilmark.format.Fields;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.Passage;
import org.pencilmark.format.ReadContext;
import org.pencilmark.format.SignedFormat;
import org.pencilmark.format.TextLine;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A line of HoDoKu's library: {@code :code:digits:grid:deleted:...}, with + before a digit that the player entered. */
record HodokuLine() implements SignedFormat {
    private static final int COLONS = 7;
    private static final Pattern START = Pattern.compile("\\s*:\\d{4}[^:]*:.*");

    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        return START.matcher(line.text()).matches();
    }

    @Override
    public Passage take(TextLine first, ReadContext context) {
        return new Passage(Kind.SUDOKU, List.of(first), warnings -> read(first.stripped(), context.box(), warnings));
    }

    private static Puzzle read(String line, @Nullable Shape box, Warnings warnings) {
        String[] fields = (line + "::").split(":", -1);
        List<String> cells = CellReader.characters(fields[3]);
        if (cells.size() != Shape.CLASSIC.cellCount()) {
            throw new FormatException(
                    "the grid of this HoDoKu line has " + Words.count(cells.size(), "cell") + ", expected 81");
        }
        if (line.chars().filter(c -> c == ':').count() > COLONS) {
            warnings.add("this line has more than HoDoKu's " + COLONS
                    + " colons; the deleted candidates must directly follow the grid");
        }
        return withoutDeleted(CellReader.read(CellReader.shape(9, box), cells, warnings), Fields.words(fields[4]));
    }

    static Puzzle withoutDeleted(Puzzle grid, List<String> candidates) {
        Puzzle.Builder puzzle = grid.toBuilder();
        for (String deleted : candidates) {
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
