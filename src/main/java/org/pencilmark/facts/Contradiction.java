package org.pencilmark.facts;

import org.pencilmark.wording.Sentence;

/** What a rule inserts when the position can have no solution. */
public final class Contradiction {
    private final String reason;

    /** Each {@code {}} of the template stands for the next of the parts. */
    public Contradiction(String template, Object... parts) {
        reason = new Sentence(template, parts).reason().toString();
    }

    /** Such as "r1c2 and r1c7 are both 5". */
    public String reason() {
        return reason;
    }

    @Override
    public String toString() {
        return reason;
    }
}
