package org.pencilmark.rules.syntax;

/**
 * A likely mistake in the text of a rule file.
 *
 * @param symptom words that Drools' own error must contain for this to be its cause; empty if any error will do
 */
public record Finding(Category category, int offset, String message, String symptom) {
    /** A file is rejected for a silent mistake. The others are shown only to explain an error from Drools. */
    public enum Category {
        /** The text cannot be read. */
        SYNTAX,
        /** A name or a type is wrong. */
        MEANING,
        /** Drools may accept it, but the rule cannot do what it says. */
        SILENT
    }

    /** Whether it holds whatever Drools' error says. */
    public boolean isCertain() {
        return symptom.isEmpty();
    }
}
