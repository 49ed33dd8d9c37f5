package org.pencilmark.puzzle;

import java.util.List;

/**
 * Something to say, in no language yet. {@code Pencilmark.say} puts it into one, and {@code toString} into English.
 *
 * @param key the English template, as in "In {}, {} fits in only one cell", by which message files know it
 * @param arguments one for each {@code {}} of the key, in order
 */
public record Message(String key, List<Phrase> arguments) implements Phrase {
    /** Where a key takes an argument. */
    @Internal
    public static final String BLANK = "{}";

    public Message {
        arguments = List.copyOf(arguments);
        checkBlanks(key, arguments.size());
    }

    /** Each value is taken as {@link Phrase#of} takes it. */
    public static Message of(String key, Object... values) {
        Phrase[] arguments = new Phrase[values.length];
        for (int i = 0; i < values.length; i++) {
            arguments[i] = Phrase.of(values[i]);
        }
        return new Message(key, List.of(arguments));
    }

    /** How many arguments a key takes. */
    @Internal
    public static int blanksIn(String key) {
        int blanks = 0;
        for (int at = key.indexOf(BLANK); at >= 0; at = key.indexOf(BLANK, at + 1)) {
            blanks++;
        }
        return blanks;
    }

    /** Throws unless the key takes so many arguments. */
    @Internal
    public static void checkBlanks(String key, int values) {
        if (blanksIn(key) != values) {
            throw new PencilmarkException("the sentence " + Words.quote(key) + " has " + blanksIn(key) + " {} for "
                    + Words.count(values, "value"));
        }
    }

    /** The key with its blanks filled in. No space is left before an argument that starts a new line. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(key.length() + 16 * arguments.size());
        appendTo(text);
        return text.toString();
    }

    /** Adds its English to a text. Every step is worded, so the messages within it make no strings of their own. */
    @Internal
    public void appendTo(StringBuilder text) {
        int done = 0;
        for (int i = 0; i < arguments.size(); i++) {
            int at = key.indexOf(BLANK, done);
            int start = text.append(key, done, at).length();
            Phrase argument = arguments.get(i);
            if (argument instanceof Message message) {
                message.appendTo(text);
            } else if (argument instanceof Numeral number) {
                text.append(number.value());
            } else {
                text.append(argument);
            }
            if (start < text.length() && text.charAt(start) == '\n') {
                text.delete(
                        start
                                - (at - done)
                                + key.substring(done, at).stripTrailing().length(),
                        start);
            }
            done = at + BLANK.length();
        }
        text.append(key, done, key.length());
    }
}
