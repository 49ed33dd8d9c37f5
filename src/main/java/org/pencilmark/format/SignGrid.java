package org.pencilmark.format;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A board with one sign for each square, with or without blanks between them. */
public final class SignGrid {
    /** Takes a square's row and column, and the place of its sign among the known ones. */
    public interface SignHandler {
        void take(int row, int column, int sign);
    }

    private SignGrid() {}

    /** Reads the lines from one on, if there are any. */
    public static void read(List<String> lines, int from, Shape shape, String known, SignHandler taker) {
        if (from < lines.size() && lines.size() - from != shape.height()) {
            throw new FormatException(
                    "the board has " + Words.count(lines.size() - from, "row") + ", expected " + shape.height(), from);
        }
        for (int row = 1; from + row <= lines.size(); row++) {
            String signs = lines.get(from + row - 1).replaceAll("\\s", "").replace('X', 'x');
            if (signs.length() != shape.width()) {
                throw new FormatException(
                        "row " + row + " has " + Words.count(signs.length(), "square") + ", expected " + shape.width(),
                        from + row - 1);
            }
            for (int column = 1; column <= shape.width(); column++) {
                int sign = known.indexOf(signs.charAt(column - 1));
                if (sign < 0) {
                    throw unknown(row, column, signs.substring(column - 1, column), known, from + row - 1);
                }
                taker.take(row, column, sign);
            }
        }
    }

    /** The error for a square that holds none of the known signs. */
    public static FormatException unknown(int row, int column, String text, String known, int line) {
        return new FormatException(
                "r" + row + "c" + column + " is " + Words.quote(text) + "; write one of "
                        + String.join(" ", known.split("", 0)),
                line);
    }

    public static String write(Shape shape, BiFunction<Integer, Integer, String> sign) {
        return IntStream.rangeClosed(1, shape.height())
                .mapToObj(row -> IntStream.rangeClosed(1, shape.width())
                        .mapToObj(column -> sign.apply(row, column))
                        .collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }
}
