package org.pencilmark.puzzle;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the values of this package ask of a kind: where its cells are, and what they are called. The kind's own folder
 * implements it, and is found as a service, so that this package depends on none of them.
 */
@Internal
public interface Geometry {
    /** Where the cells are, in a shape of some height and width. */
    enum Arrangement {
        /** One in each square. */
        SQUARES,
        /** One for each side of a square. */
        EDGES,
        /** One for each row, with a digit for each column. */
        LIST
    }

    /**
     * The plain facts about a kind.
     *
     * @param states the words for its two digits, if a cell is just marked or crossed out; otherwise none
     * @param clues the clues that its own constraints read, by name, with how many cells each has
     */
    record Traits(
            Kind kind,
            String noun,
            Arrangement arrangement,
            int longestSide,
            List<String> states,
            Map<String, Integer> clues) {}

    static Geometry of(Kind kind) {
        return kind.geometry();
    }

    Traits traits();

    /** Throws if the kind has no such size. */
    default void checkSize(int width, int height) {
        checkSides(width, height, "rows and columns");
    }

    /** Throws if a side is out of bounds. The words say what the sides count. */
    default void checkSides(int width, int height, String words) {
        for (int side : new int[] {height, width}) {
            if (side < 1 || side > traits().longestSide) {
                throw new PencilmarkException(
                        "a " + traits().noun + " has 1 to " + traits().longestSide + " " + words + ", not " + side);
            }
        }
    }

    /** Throws unless the sides are equal. */
    default void checkSquare(int width, int height) {
        if (width != height) {
            throw new PencilmarkException("a " + traits().noun + " is square, not " + width + "x" + height);
        }
    }

    /** The width of a shape of which only one side is given. */
    default int usualWidth(int height) {
        return height;
    }

    /** A shape in a word, such as "9x9". */
    default String size(Shape shape) {
        return shape.width() + "x" + shape.height();
    }

    /** What follows that word in a sentence. */
    default String gridNoun() {
        return traits().noun;
    }

    default String cell(int row, int column) {
        return "r" + row + "c" + column;
    }

    /** The cells of some candidates, as a chain writes them. */
    default String cells(Shape shape, List<Candidate> all) {
        return all.stream().map(Candidate::cell).collect(Collectors.joining(","));
    }

    /** What follows "is" in a sentence about a cell that has the digit. */
    default Phrase phrase(int digit) {
        return traits().kind.isBinary() ? Message.of(traits().kind.word(digit)) : new Phrase.Numeral(digit);
    }

    /** Whether renaming the digits of a solution always gives another, as with colours. */
    default boolean hasNamelessDigits() {
        return false;
    }

    /** A solved position as {@link Result#solution} gives it. */
    default List<Integer> answer(Puzzle solved) {
        return solved.digits();
    }

    /** See {@link Format#briefest}. */
    default Format briefest(Puzzle puzzle) {
        return Format.TEXT;
    }
}
