package org.pencilmark.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;

/** A format that fills the rest of its file, and in which blank lines count. Its start may be a comment. */
public interface FileFormat extends SignedFormat {
    Kind kind();

    /** The endings of its file names. A file too damaged to show its format still gets that format's errors. */
    List<String> extensions();

    /** Whether the user names it by this constant. */
    boolean isNamed(@Nullable Format format);

    /** Whether a puzzle has begun with this line, so that the next {@link #isSeparator separator} ends it. */
    default boolean begins(String line) {
        return line.chars().anyMatch(Alphabet::isDigit);
    }

    boolean isSeparator(String line);

    /** The lines are stripped. */
    Puzzle read(List<String> lines, Expected expected, Warnings warnings);

    @Override
    default Passage take(TextLine first, ReadContext context) {
        List<TextLine> lines = first.linesWhile((before, next) ->
                !isSeparator(next.stripped()) || before.stream().noneMatch(line -> begins(line.stripped())));
        return new Passage(kind(), lines, warnings -> read(TextLine.texts(lines), context.expected(), warnings));
    }
}
