package org.pencilmark.facts;

import java.util.List;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** A rule's words with the values for their blanks. Most are never said, so they become a message only on demand. */
final class PendingMessage {
    private final String words;
    private final Object[] parts;

    PendingMessage(String words, Object[] parts) {
        Message.checkBlanks(words, parts.length);
        this.words = words;
        this.parts = parts;
    }

    /** Its key has no closing full stop. */
    Message toMessage() {
        Phrase[] arguments = new Phrase[parts.length];
        for (int i = 0; i < parts.length; i++) {
            arguments[i] = FactPhrases.of(parts[i]);
        }
        return new Message(words.endsWith(".") ? words.substring(0, words.length() - 1) : words, List.of(arguments));
    }
}
