package org.pencilmark.app;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/**
 * The values of one call, by the names of their options. A front end implements this once, with its own error messages.
 * Each method is empty for an option that was not given, and throws a {@link PencilmarkException} for a wrong value.
 */
public interface Arguments {
    /** The value as the front end parsed it, unchecked. */
    Optional<Object> value(String name);

    /** What an error calls the option. */
    String spelling(String name);

    Optional<Long> wholeNumber(String name, long least, long most);

    /** A count or a size. The library checks its limits, and words that error itself. */
    Optional<Integer> amount(String name);

    <E extends Enum<?>> Optional<E> choice(String name, List<E> constants);

    Optional<List<String>> names(String name);

    /** Names with a number for each. */
    Optional<Map<String, Integer>> numbersByName(String name);

    Optional<List<Path>> paths(String name);

    /** The value of an option that has a default or is required. */
    default <T> T get(Option<T> option) {
        return find(option).orElseThrow();
    }

    default <T> Optional<T> find(Option<T> option) {
        return option.lookup().apply(this);
    }

    default Optional<Boolean> flag(String name) {
        return typed(name, Boolean.class, "true or false");
    }

    default Optional<String> text(String name) {
        return typed(name, String.class, "a string");
    }

    default Optional<Duration> seconds(String name, DoublePredicate allowed, String expected) {
        return typed(name, Number.class, "a number").map(Number::doubleValue).map(seconds -> {
            if (!allowed.test(seconds)) {
                throw wrong(name, expected, seconds);
            }
            return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
        });
    }

    default <T> Optional<T> typed(String name, Class<T> type, String expected) {
        return value(name).map(value -> {
            if (!type.isInstance(value)) {
                throw wrong(name, expected, value);
            }
            return type.cast(value);
        });
    }

    /** The error for a value that the option does not take. */
    default PencilmarkException wrong(String name, String expected, Object value) {
        String found = value instanceof String word
                ? Words.quote(word)
                : value instanceof List ? "this list" : value instanceof Map ? "an object" : value.toString();
        return new PencilmarkException(spelling(name) + " takes " + expected + ", not " + found);
    }

    /** Ends a call that cannot be carried out, with a message for its user. */
    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new PencilmarkException(otherwise);
        }
    }
}
