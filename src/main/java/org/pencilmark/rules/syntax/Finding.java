package org.pencilmark.rules.syntax;

/**
 * A likely mistake in the text of a rule file.
 *
 * @param symptom words that Drools' own error must contain for this to be its cause; empty if any error will do
 */
public record Finding(Category category, int offset, String message, String symptom) {
    /** Only a silent mistake refuses a file. The others explain why Drools refused it. */
    public enum Category {
        /** The text cannot be read. */
        SYNTAX,
        /** A name or a type is wrong. */
        MEANING,
        /** Drools may accept it, but the rule cannot do what it says. */
        SILENT
    }

    /** Whether it needs no symptom to confirm it. */
    public boolean isCertain() {
        return symptom.isEmpty();
    }
}
