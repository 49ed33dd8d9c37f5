package org.pencilmark.rules.lint;

/**
 * A likely mistake in the text of a rule file.
 *
 * @param echo words that Drools' own complaint must contain for this to be its cause; empty if any will do
 */
public record Finding(Kind kind, int offset, String message, String echo) {
    /** Only a silent mistake refuses a file. The others explain why Drools refused it. */
    public enum Kind {
        /** The text cannot be read. */
        SYNTAX,
        /** A name or a type is wrong. */
        MEANING,
        /** Drools may accept it, but the rule cannot do what it says. */
        SILENT
    }
}
