package org.pencilmark.kinds.nonogram;

import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.PuzzLink;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

/** A nonogram as a link of puzz.link. Each line has room for as many runs as could fit, and starts with its last run. */
final class NonogramLink {
    private NonogramLink() {}

    static Puzzle read(int width, int height, String clues) {
        Shape.of(Kind.NONOGRAM, width, height);
        int inColumns = width * room(height);
        List<Integer> numbers = PuzzLink.numbers(clues, inColumns + height * room(width));
        if (numbers.contains(PuzzLink.UNKNOWN)) {
            throw new FormatException(RunLengths.BLOTTED);
        }
        return new Nonogram(
                        lines(numbers.subList(inColumns, numbers.size()), room(width)),
                        lines(numbers.subList(0, inColumns), room(height)))
                .toPuzzle();
    }

    private static int room(int length) {
        return (length + 1) / 2;
    }

    private static List<List<Integer>> lines(List<Integer> numbers, int room) {
        return IntStream.range(0, numbers.size() / room)
                .mapToObj(line -> IntStream.rangeClosed(1, room)
                        .mapToObj(back -> numbers.get((line + 1) * room - back))
                        .filter(run -> run != PuzzLink.NONE)
                        .toList())
                .toList();
    }
}
