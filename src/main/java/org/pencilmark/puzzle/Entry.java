package org.pencilmark.puzzle;
/** One item of an input: a puzzle, or the reason why the text at that place is none. */
public sealed interface Entry {
    /** Where the item starts, such as {@code hard.sdm:3}. */
    String source();

    /** A puzzle that was read. */
    record Valid(String source, Puzzle puzzle) implements Entry {}

    /** Text that is not a puzzle. The error starts with the file and line at fault. */
    record Invalid(String source, String error) implements Entry {}
}
