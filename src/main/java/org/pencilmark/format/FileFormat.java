package org.pencilmark.format;

import java.io.IOException;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Puzzle;

/** A format that fills its file, and in which blank lines count. All lines are given stripped. */
public non-sealed interface FileFormat extends PuzzleFormat {
    /** Whether the line so many ahead, near the start of a file, shows that the file is in this format. */
    boolean isSignedBy(TextScanner in, int ahead) throws IOException;

    /** Whether the line may come before that one, though it might pass for a puzzle. */
    boolean isPreamble(String line);

    /** The endings of its file names. A file too damaged to show its format still gets that format's errors. */
    List<String> extensions();

    /** Whether the user names it by this constant. */
    boolean isNamed(@Nullable Format format);

    /** Whether a puzzle has begun with this line, so that the next {@link #isSeparator separator} ends it. */
    default boolean begins(String line) {
        return line.chars().anyMatch(Alphabet::isDigit);
    }

    default boolean isSeparator(String line) {
        return false;
    }

    /** A warning comes with its place in the lines. */
    Puzzle read(List<String> lines, Expected expected, ObjIntConsumer<String> warnings);
}
