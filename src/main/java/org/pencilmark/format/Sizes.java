package org.pencilmark.format;

import java.util.stream.Stream;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Reads the sizes that options and fields give. The name is what an error calls the option. */
public final class Sizes {
    private Sizes() {}

    /** A Sudoku by its box, such as 2x3. */
    public static Shape box(String name, String text) {
        if (!text.matches("\\d{1,2}[xX]\\d{1,2}")) {
            throw new PencilmarkException(name + " takes rows and columns such as 2x3, not " + Words.quote(text));
        }
        int[] sides = sides(text);
        return new Shape(sides[0], sides[1]);
    }

    /** A shape by its side, or by its width and height. */
    public static Shape grid(String name, Kind kind, String text) {
        if (!text.matches("\\d{1,9}([xX]\\d{1,9})?")) {
            throw new PencilmarkException(
                    name + " takes a side such as 9, or a width and a height such as 15x10, not " + Words.quote(text));
        }
        int[] sides = sides(text);
        return sides.length == 1 ? Shape.of(kind, sides[0]) : Shape.of(kind, sides[0], sides[1]);
    }

    private static int[] sides(String text) {
        return Stream.of(text.split("[xX]", -1)).mapToInt(Integer::parseInt).toArray();
    }
}
