package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.GameId;
import org.pencilmark.format.TextScanner;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A nonogram as a game ID of Simon Tatham's Pattern. */
final class PatternId {
    private PatternId() {}

    static Optional<Supplier<Puzzle>> recognise(String line, TextScanner in) {
        return GameId.of(line)
                .filter(id -> id.tiling() == null
                        && id.text().contains("/")
                        && in.expected().allows(Kind.NONOGRAM))
                .map(id -> () -> pattern(id.width(), id.height(), id.text()));
    }

    static String write(Puzzle puzzle) {
        Nonogram clues = Nonogram.of(puzzle);
        return puzzle.shape() + ":"
                + (NonogramFile.join(clues.columns(), ".", "/") + "/" + NonogramFile.join(clues.rows(), ".", "/"))
                        .replaceAll("\\b0\\b", "");
    }

    /** The columns, and then the rows. */
    private static Puzzle pattern(int width, int height, String text) {
        Shape shape = Shape.of(Kind.NONOGRAM, width, height);
        if (text.contains(",")) {
            throw new FormatException(
                    "this game ID has cells filled in beforehand, which are not supported; remove all from its comma on");
        }
        List<List<Integer>> lines = Stream.of(text.split("/", -1))
                .map(line -> NonogramFile.runs(line, 0))
                .toList();
        if (lines.size() != width + height) {
            throw new FormatException("the game ID has " + Words.count(lines.size(), "clue") + ", expected "
                    + (width + height) + " for a " + shape + " nonogram");
        }
        return new Nonogram(lines.subList(width, lines.size()), lines.subList(0, width)).toPuzzle();
    }
}
