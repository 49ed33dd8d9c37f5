package org.pencilmark.kinds.nonogram;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pencilmark.format.Alphabet;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.GameId;
import org.pencilmark.format.TathamGame;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A nonogram as a game ID of Simon Tatham's Pattern: the columns, the rows, and after a comma any cells that are known. */
record PatternId() implements TathamGame {
    private static final Pattern RECTANGLE = Pattern.compile("([FEU])(\\d{1,3}),(\\d{1,3}),(\\d{1,3}),(\\d{1,3})");

    @Override
    public Kind kind() {
        return Kind.NONOGRAM;
    }

    @Override
    public String name() {
        return "Pattern";
    }

    @Override
    public boolean startsWithId(String text, Expected expected) {
        return GameId.of(text)
                .filter(id -> id.tiling() == null && id.text().contains("/"))
                .isPresent();
    }

    @Override
    public Puzzle read(String text) {
        GameId id = GameId.read(text, name());
        Shape shape = Shape.of(Kind.NONOGRAM, id.width(), id.height());
        String[] parts = id.text().split(",", 2);
        List<List<Integer>> lines = Stream.of(parts[0].split("/", -1))
                .map(line -> RunLengths.runs(line, 0))
                .toList();
        if (lines.size() != id.width() + id.height()) {
            throw new FormatException("the game ID has " + Words.count(lines.size(), "clue") + ", expected "
                    + (id.width() + id.height()) + " for a " + shape + " nonogram");
        }
        Puzzle blank = new Nonogram(lines.subList(id.width(), lines.size()), lines.subList(0, id.width())).toPuzzle();
        return parts.length == 1 ? blank : withKnownCells(blank, parts[1]);
    }

    /** F fills, E empties and U opens a rectangle: its column and row from 0, its width and height. S lists the solution. */
    @Override
    public Play play(Puzzle start) {
        Shape shape = start.shape();
        int[] digits = new int[shape.cellCount()];
        return new Play() {
            @Override
            public boolean move(String move, Warnings warnings) {
                if (move.matches("S[01]{" + digits.length + "}")) {
                    Arrays.setAll(digits, cell -> move.charAt(cell + 1) == '1' ? Kind.MARKED : Kind.CROSSED);
                    return true;
                }
                Matcher area = RECTANGLE.matcher(move);
                return area.matches() && fill(area, shape, digits);
            }

            @Override
            public Puzzle position() {
                return Play.entered(start, digits);
            }
        };
    }

    static String write(Puzzle puzzle) {
        Nonogram clues = Nonogram.of(puzzle);
        return puzzle.shape() + ":"
                + (RunLengths.join(clues.columns(), ".", "/") + "/" + RunLengths.join(clues.rows(), ".", "/"))
                        .replaceAll("\\b0\\b", "");
    }

    private static boolean fill(MatchResult area, Shape shape, int[] digits) {
        int left = Integer.parseInt(area.group(2));
        int top = Integer.parseInt(area.group(3));
        int right = left + Integer.parseInt(area.group(4));
        int bottom = top + Integer.parseInt(area.group(5));
        if (right > shape.width() || bottom > shape.height()) {
            return false;
        }
        for (int row = top; row < bottom; row++) {
            Arrays.fill(digits, row * shape.width() + left, row * shape.width() + right, "UFE".indexOf(area.group(1)));
        }
        return true;
    }

    /** A letter skips 0 to 25 cells. Except after z, the next is then known: filled if the letter is a capital, and else empty. */
    private static Puzzle withKnownCells(Puzzle blank, String letters) {
        int[] digits = new int[blank.shape().cellCount()];
        int cell = 0;
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            char lower = Character.toLowerCase(letter);
            cell += Alphabet.isLetter(letter) ? lower - 'a' : digits.length + 1;
            if (lower != 'z' && cell < digits.length) {
                digits[cell++] = letter == lower ? Kind.CROSSED : Kind.MARKED;
            }
        }
        if (cell != digits.length) {
            throw new FormatException("the cells after the comma of this game ID do not fit a " + blank.shape()
                    + " nonogram; copy all of it");
        }
        return Play.entered(blank, digits);
    }
}
