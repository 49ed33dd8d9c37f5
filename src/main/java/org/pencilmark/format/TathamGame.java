package org.pencilmark.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A game of Simon Tatham's Portable Puzzle Collection. As a format, it is a line with a game ID. */
public interface TathamGame extends SignedFormat {
    /** The start of a column that is plainly a game ID. */
    Pattern COLUMN = Pattern.compile("(?<![^\\s;,\"])\\d{1,3}[xjt]\\w*+:[^\\s\"]*[\\d_/]");

    /** A position, and the moves that change it. */
    interface Play {
        /** Makes a move in the game's own notation; false if it has no such move. */
        boolean move(String move, Warnings warnings);

        Puzzle position();

        /** The start with these digits entered in its open cells. A cell with 0 stays open. */
        static Puzzle entered(Puzzle start, int[] digits) {
            Shape shape = start.shape();
            Puzzle.Builder position = start.toBuilder();
            List<Integer> known = start.digits();
            IntStream.range(0, digits.length)
                    .filter(cell -> digits[cell] != 0 && known.get(cell) == 0)
                    .forEach(cell -> position.enter(shape.rowOf(cell), shape.columnOf(cell), digits[cell]));
            return position.build();
        }
    }

    Kind kind();

    /** As its saved games spell it. */
    String name();

    /** Reads a game ID, which is the parameters, a colon and the description. */
    Puzzle read(String id);

    Play play(Puzzle start);

    /** Whether a text starts with an ID of this game. */
    boolean startsWithId(String text, Expected expected);

    /** Finds the start of an ID that comes after other columns. */
    default Pattern column() {
        return COLUMN;
    }

    @Override
    default boolean startsAt(TextLine line, Expected expected) {
        return (line.text().indexOf(':') >= 0 || line.text().indexOf('#') >= 0) && startsWithId(fromId(line), expected);
    }

    @Override
    default Passage take(TextLine first, ReadContext context) {
        return new Passage(kind(), List.of(first), warnings -> {
            String[] parts = fromId(first).split("[\\s\"]+", 2);
            Puzzle puzzle = read(parts[0]);
            String rest = parts.length > 1 ? parts[1] : "";
            if (first.stripped().endsWith(parts[0] + " " + rest) && rest.matches("(?=.*\\d)[a-z\\d_.,/]+")) {
                warnings.add(Words.quote(rest)
                        + " is passed over; if it belongs to the game ID, remove the blank before it");
            }
            Remarks.check(rest, puzzle, warnings);
            return puzzle;
        });
    }

    static Optional<TathamGame> named(String name, List<TathamGame> games) {
        return games.stream().filter(game -> game.name().equalsIgnoreCase(name)).findFirst();
    }

    /** Why a game that is none of these is refused. */
    static String unknown(String name, List<TathamGame> games) {
        return "this is a game of " + Words.quote(name) + "; of Simon Tatham's puzzles, only "
                + Words.and(games.stream().map(TathamGame::name).sorted().toList()) + " are read";
    }

    /** The line without any columns before its ID, such as a name. */
    private String fromId(TextLine line) {
        String text = line.stripped();
        Matcher column = column().matcher(text);
        int afterQuote = text.startsWith("\"") ? 1 : 0;
        return text.substring(column.find() ? column.start() : afterQuote);
    }
}
