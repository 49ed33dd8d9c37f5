package org.pencilmark.puzzle;

import java.util.Locale;

/**
 * A mistake in a file that someone wrote, and where it is.
 *
 * @param line counted from 1, or 0 if the mistake is the whole file's
 * @param column counted from 1, or 0 if it is the whole line's
 * @param text the line itself; empty if there is none
 * @param message the cause, and what to do about it
 */
public record Diagnostic(String file, int line, int column, String text, String message) {
    private static final int LONGEST_LINE = 160;

    /** As a compiler prints it: the place and the message, then the line with a caret under the column. */
    @Override
    public String toString() {
        String head = Words.printable(
                file + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "") + ": " + message);
        if (text.isBlank()) {
            return head;
        }
        int from = Math.min(text.length(), Math.max(0, column - LONGEST_LINE + 20));
        String shown = Words.printable(text.substring(from, Math.min(text.length(), from + LONGEST_LINE)));
        String caret = column > 0 ? "\n      | " + " ".repeat(column - 1 - from) + "^" : "";
        return head + "\n" + String.format(Locale.ROOT, "%5d | ", line) + shown + caret;
    }
}
