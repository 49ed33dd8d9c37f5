package org.pencilmark.puzzle;

import java.util.List;

/** One item of an input: a puzzle, or the reason why the text at that place is none. */
public sealed interface Entry {
    /** Where the item starts, such as {@code hard.sdm:3}. */
    String source();

    /** The kind of the puzzle, or the one that the text was taken for. */
    Kind kind();

    /** A puzzle that was read, and what of its text was passed over. Each warning starts with a file and line. */
    record Valid(String source, Puzzle puzzle, List<String> warnings) implements Entry {
        public Valid {
            warnings = List.copyOf(warnings);
        }

        public Valid(String source, Puzzle puzzle) {
            this(source, puzzle, List.of());
        }

        @Override
        public Kind kind() {
            return puzzle.shape().kind();
        }
    }

    /** Text that is not a puzzle. The error starts with the file and line at fault. */
    record Invalid(String source, String error, Kind kind) implements Entry {
        public Invalid(String source, String error) {
            this(source, error, Kind.SUDOKU);
        }
    }
}
