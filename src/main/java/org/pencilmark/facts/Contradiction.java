package org.pencilmark.facts;

import org.pencilmark.puzzle.Message;

/** What a rule inserts when the position can have no solution. */
public final class Contradiction {
    private final Message message;

    /** Each {@code {}} of the template stands for the next of the parts. */
    public Contradiction(String template, Object... parts) {
        message = new PendingMessage(template, parts).toMessage();
    }

    /** The reason as data, which can be said in any language. */
    public Message message() {
        return message;
    }

    /** Such as "r1c2 and r1c7 are both 5". */
    public String reason() {
        return message.toString();
    }

    @Override
    public String toString() {
        return message.toString();
    }
}
