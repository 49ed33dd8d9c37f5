package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.format.Expected;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.GameId;
import org.pencilmark.format.TathamGame;
import org.pencilmark.format.Warnings;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;

/** A Slitherlink as a game ID of Simon Tatham's Loopy: a digit for each clue, and a letter for each run of squares with none. */
record LoopyId() implements TathamGame {
    static final int SHORTEST_SIDE = 3;

    private static final int LETTERS = 26;
    private static final Pattern EDGE = Pattern.compile("(\\d{1,6})([uyn])");

    @Override
    public Kind kind() {
        return Kind.SLITHERLINK;
    }

    @Override
    public String name() {
        return "Loopy";
    }

    /** Without its tiling an ID looks like one of Solo's, which has the square of that many cells. */
    @Override
    public boolean startsWithId(String text, Expected expected) {
        return GameId.of(text)
                .filter(id -> id.tiling() != null
                        || expected.impliedKind() == Kind.SLITHERLINK
                        || (expected.allows(Kind.SLITHERLINK)
                                && id.text().matches("[0-4a-z]+")
                                && squares(id.text()).size() == id.width() * id.height()))
                .isPresent();
    }

    @Override
    public Puzzle read(String text) {
        GameId id = GameId.read(text, name());
        if (id.tiling() != null && Integer.parseInt(id.tiling()) != 0) {
            throw new FormatException(
                    "t" + id.tiling() + " is one of Loopy's other tilings; only squares, t0, are supported");
        }
        SlitherlinkLink.require(id.text(), "[\\da-z]", "a game ID of Loopy");
        return new Slitherlink(id.width(), id.height(), squares(id.text())).toPuzzle();
    }

    /** A move lists edges by number, each with y for drawn, n for blank or u for open. The solution's starts with S. */
    @Override
    public Play play(Puzzle start) {
        List<Integer> edges = edges(start.shape());
        int[] digits = new int[edges.size()];
        return new Play() {
            @Override
            public boolean move(String move, Warnings warnings) {
                for (MatchResult edge : EDGE.matcher(move).results().toList()) {
                    int number = Integer.parseInt(edge.group(1));
                    if (number >= edges.size()) {
                        return false;
                    }
                    digits[edges.get(number)] = "uyn".indexOf(edge.group(2));
                }
                return EDGE.matcher(move).replaceAll("").matches("S?");
            }

            @Override
            public Puzzle position() {
                return Play.entered(start, digits);
            }
        };
    }

    static String write(Puzzle puzzle) {
        String squares = Slitherlink.of(puzzle).clues().stream()
                .map(clue -> clue == Slitherlink.NO_CLUE ? "." : "" + clue)
                .collect(Collectors.joining());
        return puzzle.shape() + "t0:"
                + Pattern.compile("\\.{1," + LETTERS + "}")
                        .matcher(squares)
                        .replaceAll(gap -> "" + (char) ('a' + gap.group().length() - 1));
    }

    /** Loopy numbers the edges as it first meets them: square by square, clockwise from the top. */
    private static List<Integer> edges(Shape shape) {
        return IntStream.range(0, shape.width() * shape.height())
                .mapToObj(square ->
                        Slitherlink.around(shape, 2 * (square / shape.width() + 1), 2 * (square % shape.width() + 1)))
                .flatMap(sides -> Stream.of(sides.get(0), sides.get(2), sides.get(3), sides.get(1)))
                .distinct()
                .toList();
    }

    private static List<Integer> squares(String text) {
        List<Integer> squares = new ArrayList<>();
        text.chars()
                .forEach(c -> squares.addAll(
                        c <= '9' ? List.of(c - '0') : Collections.nCopies(c - 'a' + 1, Slitherlink.NO_CLUE)));
        return squares;
    }
}
