package org.pencilmark.format;

import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** Text beside a puzzle that is not read, such as a further column. */
public final class Remarks {
    private Remarks() {}

    /** Warns if the text says that the puzzle is other than it was read. */
    public static void check(String text, Puzzle puzzle, Warnings warnings) {
        if (Prose.contradicts(text, puzzle)) {
            warnings.add(Words.quote(text) + " is passed over, and this is read as a plain "
                    + puzzle.shape().kind().noun());
        }
    }
}
