package org.pencilmark.kinds.slitherlink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.GameId;
import org.pencilmark.format.TextScanner;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Words;

/** A Slitherlink on one line: a game ID of Loopy, or a URL of puzz.link. */
final class SlitherlinkIds {

    private static final Pattern URL = Pattern.compile(
            "\\s*[\"<]?(?:https?://)?[\\w.-]++/[\\w./-]*+\\?(\\w+)/(?:\\w/)?(\\d{1,4})/(\\d{1,4})/([\\w.]*+).*");
    private static final int LETTERS = 26;

    private SlitherlinkIds() {}

    static Optional<Supplier<Puzzle>> recogniseLink(String line, TextScanner in) {
        Matcher url = URL.matcher(line);
        return line.indexOf('?') >= 0 && url.matches() ? Optional.of(() -> link(url)) : Optional.empty();
    }

    /** Without its tiling an ID looks like one of Solo's, which has the square of that many cells. */
    static Optional<Supplier<Puzzle>> recogniseLoopy(String line, TextScanner in) {
        return GameId.of(line)
                .filter(id -> in.expected().allows(Kind.SLITHERLINK))
                .filter(id -> id.tiling() != null
                        || (!id.text().contains("/")
                                && (in.expected().impliedKind() == Kind.SLITHERLINK
                                        || (id.text().matches("[0-4a-z]+")
                                                && squares(id.text()).size() == id.width() * id.height()))))
                .map(id -> () -> loopy(id));
    }

    static String writeLoopy(Puzzle puzzle) {
        String squares = Slitherlink.of(puzzle).clues().stream()
                .map(clue -> clue == Slitherlink.NO_CLUE ? "." : "" + clue)
                .collect(Collectors.joining());
        return puzzle.shape() + "t0:"
                + Pattern.compile("\\.{1," + LETTERS + "}")
                        .matcher(squares)
                        .replaceAll(gap -> "" + (char) ('a' + gap.group().length() - 1));
    }

    private static Puzzle loopy(GameId id) {
        if (id.isSeed()) {
            throw new FormatException(
                    "this is a random seed of Loopy, not a puzzle; copy its game ID, which has a colon");
        }
        if (id.tiling() != null && Integer.parseInt(id.tiling()) != 0) {
            throw new FormatException(
                    "t" + id.tiling() + " is one of Loopy's other tilings; only squares, t0, are supported");
        }
        require(id.text(), "[\\da-z]", "a game ID of Loopy");
        return new Slitherlink(id.width(), id.height(), squares(id.text())).toPuzzle();
    }

    private static List<Integer> squares(String text) {
        List<Integer> squares = new ArrayList<>();
        text.chars()
                .forEach(c -> squares.addAll(
                        c <= '9' ? List.of(c - '0') : Collections.nCopies(c - 'a' + 1, Slitherlink.NO_CLUE)));
        return squares;
    }

    /** A hexadecimal digit is a clue and up to two blanks, and g to z are blanks. The last may run past the end. */
    private static Puzzle link(MatchResult url) {
        if (!url.group(1).matches("slither(link)?(_edit|_play)?")) {
            throw new FormatException("this is a link to a puzzle of the type " + Words.quote(url.group(1))
                    + "; only slither is supported");
        }
        Shape shape = Shape.of(Kind.SLITHERLINK, Integer.parseInt(url.group(2)), Integer.parseInt(url.group(3)));
        require(url.group(4), "[\\da-eg-z.]", "a link to a Slitherlink");
        List<Integer> squares = new ArrayList<>();
        int beforeLast = 0;
        for (char c : url.group(4).toCharArray()) {
            beforeLast = squares.size();
            int code = Character.digit(c, Character.MAX_RADIX);
            squares.add(code < 0 || c >= 'g' ? Slitherlink.NO_CLUE : code % 5);
            squares.addAll(Collections.nCopies(c >= 'g' ? c - 'g' : Math.max(0, code) / 5, Slitherlink.NO_CLUE));
        }
        int wanted = shape.width() * shape.height();
        boolean overhangs = beforeLast < wanted && squares.size() > wanted;
        return new Slitherlink(shape.width(), shape.height(), overhangs ? squares.subList(0, wanted) : squares)
                .toPuzzle();
    }

    private static void require(String text, String allowed, String what) {
        String others = text.replaceAll(allowed, "");
        if (!others.isEmpty()) {
            throw new FormatException(
                    Words.quote(others.substring(0, 1)) + " does not belong in " + what + "; copy it again");
        }
    }
}
