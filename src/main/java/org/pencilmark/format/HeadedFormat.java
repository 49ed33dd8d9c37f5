package org.pencilmark.format;

import java.util.List;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A kind as it is typed: a line that names the kind, perhaps with a size, and then lines up to a gap or another puzzle. */
public non-sealed interface HeadedFormat extends PuzzleFormat {
    /** Whether this is the name on its first line, in lower case. */
    default boolean isHeading(String word) {
        return Words.spelling(kind()).equals(word);
    }

    /** Whether a puzzle that starts with this line is plainly of this kind, so that it needs no heading. */
    default boolean needsNoHeading(String line, Expected expected) {
        return false;
    }

    /** Whether a line after a gap is one of its own, and cannot stand alone. */
    boolean resumes(String line, List<String> lastTwo);

    /** Throws if a comment that follows one of its lines was more likely meant as part of the puzzle. */
    default void checkComment(String comment) {}

    /** The lines are stripped. The body starts at {@code from}, which is 1 after a heading and otherwise 0. */
    Puzzle read(List<String> lines, int from, Expected expected);

    /** The size on a first line. */
    static int size(String head, String example) {
        if (!head.matches("\\w+\\s+\\d{1,9}")) {
            throw new FormatException("the size is missing; write as in: " + example);
        }
        return Integer.parseInt(head.replaceAll("\\D", ""));
    }
}
