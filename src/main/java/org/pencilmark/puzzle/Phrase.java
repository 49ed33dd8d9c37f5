package org.pencilmark.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A part of an explanation, as data: a {@link Message}, or one of its arguments. Its {@code toString} is the English. */
public sealed interface Phrase permits Message, Candidate, Location, Phrase.Numeral, Phrase.Series, Phrase.Text {
    /** A phrase as it is, a whole number as a {@link Numeral}, and anything else as its {@link Text}. */
    static Phrase of(@Nullable Object value) {
        if (value instanceof Phrase phrase) {
            return phrase;
        }
        return value instanceof Integer || value instanceof Long
                ? new Numeral(((Number) value).longValue())
                : new Text(String.valueOf(value));
    }

    /** A digit, or any other whole number. */
    record Numeral(long value) implements Phrase {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** Notation, or words that a rule put together itself, such as a clue's name. Those are translated if a key fits them. */
    record Text(String text) implements Phrase {
        @Override
        public String toString() {
            return text;
        }
    }

    /** Several phrases in order. */
    record Series(Joint joint, List<Phrase> items) implements Phrase {
        public Series {
            items = List.copyOf(items);
        }

        @Override
        public String toString() {
            return items.size() == 1 && joint != Joint.LINES ? items.get(0).toString() : joint.inEnglish(items);
        }
    }

    /** What stands between the items of a {@link Series}. */
    enum Joint {
        /** "a, b and c". */
        AND,
        /** "a, b or c". */
        OR,
        /** "a, b, c". */
        COMMAS,
        /** "a; b; c". */
        SEMICOLONS,
        /** The branches of a tree, each on a new line and indented, as are the lines that it has itself. */
        LINES;

        /** The series of these values, each taken as {@link Phrase#of} takes it. */
        public Series of(List<?> values) {
            List<Phrase> items = new ArrayList<>(values.size());
            for (Object value : values) {
                items.add(Phrase.of(value));
            }
            return new Series(this, items);
        }

        /** The items as they print, joined. */
        @Internal
        public String inEnglish(List<?> items) {
            return switch (this) {
                case AND -> Words.and(items);
                case OR -> Words.or(items);
                case COMMAS -> joined(items, ", ");
                case SEMICOLONS -> joined(items, "; ");
                case LINES -> ("\n" + joined(items, ";\n")).replace("\n", "\n  ");
            };
        }

        private static String joined(List<?> items, String separator) {
            return items.stream().map(Object::toString).collect(Collectors.joining(separator));
        }
    }
}
