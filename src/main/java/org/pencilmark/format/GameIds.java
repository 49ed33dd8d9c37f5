package org.pencilmark.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Slitherlink;
import org.pencilmark.puzzle.Words;

/** The other kinds on one line: the game IDs of Loopy and Pattern, puzz.link's URLs, and a number of queens. */
final class GameIds {
    private static final Pattern ID =
            Pattern.compile("\\s*\"?(\\d{1,3})(?:x(\\d{1,3}))?(?:t(\\d{1,2}))?(d[enth])?([:#])([^\\s\"]*+).*");
    private static final Pattern URL = Pattern.compile(
            "\\s*[\"<]?(?:https?://)?[\\w.-]++/[\\w./-]*+\\?(\\w+)/(?:\\w/)?(\\d{1,4})/(\\d{1,4})/([\\w.]*+).*");
    private static final int LETTERS = 26;

    /** A puzzle of some kind, which is yet to be read. */
    record Found(Kind kind, Supplier<Puzzle> puzzle) {}

    private GameIds() {}

    static Optional<Found> recognise(String line, Expected expected) {
        if (expected.kind() == Kind.QUEENS && line.strip().matches("\\d{1,9}")) {
            return Optional.of(new Found(
                    Kind.QUEENS,
                    () -> Puzzle.builder(Shape.of(Kind.QUEENS, Integer.parseInt(line.strip())))
                            .build()));
        }
        if (line.indexOf('?') >= 0 && URL.matcher(line).matches()) {
            return Optional.of(new Found(
                    Kind.SLITHERLINK,
                    () -> link(URL.matcher(line).results().findFirst().orElseThrow())));
        }
        Matcher id = ID.matcher(line);
        if (!id.matches() || !expected.allows(kindOf(id)) || (id.group(2) == null && id.group(3) == null)) {
            return Optional.empty();
        }
        int width = Integer.parseInt(id.group(1));
        int height = id.group(2) == null ? width : Integer.parseInt(id.group(2));
        if (kindOf(id) == Kind.NONOGRAM) {
            return Optional.of(new Found(Kind.NONOGRAM, () -> pattern(width, height, id.group(6))));
        }
        // Without its tiling it looks like one of Solo's, which has the square of that many cells.
        boolean loopy = id.group(3) != null
                || expected.impliedKind() == Kind.SLITHERLINK
                || (id.group(6).matches("[0-4a-z]+") && squares(id.group(6)).size() == width * height);
        return loopy ? Optional.of(new Found(Kind.SLITHERLINK, () -> loopy(width, height, id))) : Optional.empty();
    }

    static String writePattern(Puzzle puzzle) {
        Nonogram clues = Nonogram.of(puzzle);
        return puzzle.shape() + ":"
                + (NonogramFiles.join(clues.columns(), ".", "/") + "/" + NonogramFiles.join(clues.rows(), ".", "/"))
                        .replaceAll("\\b0\\b", "");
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

    private static Kind kindOf(MatchResult id) {
        return id.group(3) == null && id.group(6).contains("/") ? Kind.NONOGRAM : Kind.SLITHERLINK;
    }

    /** The columns, and then the rows. */
    private static Puzzle pattern(int width, int height, String text) {
        Shape shape = Shape.of(Kind.NONOGRAM, width, height);
        if (text.contains(",")) {
            throw new Misread(
                    "this game ID has cells filled in beforehand, which are not supported; remove all from its comma on");
        }
        List<List<Integer>> lines = Stream.of(text.split("/", -1))
                .map(line -> NonogramFiles.runs(line, 0))
                .toList();
        if (lines.size() != width + height) {
            throw new Misread("the game ID has " + Words.count(lines.size(), "clue") + ", expected " + (width + height)
                    + " for a " + shape + " nonogram");
        }
        return new Nonogram(lines.subList(width, lines.size()), lines.subList(0, width)).toPuzzle();
    }

    private static Puzzle loopy(int width, int height, MatchResult id) {
        if (id.group(5).equals("#")) {
            throw new Misread("this is a random seed of Loopy, not a puzzle; copy its game ID, which has a colon");
        }
        if (id.group(3) != null && Integer.parseInt(id.group(3)) != 0) {
            throw new Misread("t" + id.group(3) + " is one of Loopy's other tilings; only squares, t0, are supported");
        }
        require(id.group(6), "[\\da-z]", "a game ID of Loopy");
        return new Slitherlink(width, height, squares(id.group(6))).toPuzzle();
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
            throw new Misread("this is a link to a puzzle of the type " + Words.quote(url.group(1))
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
            throw new Misread(Words.quote(others.substring(0, 1)) + " does not belong in " + what + "; copy it again");
        }
    }
}
