package org.pencilmark.format;

import org.pencilmark.puzzle.Words;

/** Text for XML and SVG. */
public final class Markup {
    private Markup() {}

    /** The text as element content or a quoted attribute. A character that XML cannot hold becomes a question mark. */
    public static String escape(String text) {
        return Words.printable(text)
                .replaceAll("[\\p{Cs}\\x{fffe}\\x{ffff}]", "?")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
