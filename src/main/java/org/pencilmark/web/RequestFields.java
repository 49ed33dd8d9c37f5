package org.pencilmark.web;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** The fields of a request. One of the wrong type is an error that names it. */
record RequestFields(Map<String, Object> values) {
    /** Throws unless each field is among these. */
    RequestFields among(Collection<String> known) {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new PencilmarkException("unknown field " + Words.quote(name) + "; "
                        + suggestion(name, known).orElse("the fields are " + Words.and(known)));
            }
        }
        return this;
    }

    Optional<String> text(String name) {
        return typed(name, String.class, "a string");
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new PencilmarkException("the field \"" + name + "\" is missing"));
    }

    boolean flag(String name) {
        return typed(name, Boolean.class, "true or false").orElse(false);
    }

    Optional<Double> number(String name) {
        return typed(name, Number.class, "a number").map(Number::doubleValue);
    }

    Optional<Long> whole(String name, long least, long most) {
        return Optional.ofNullable(values.get(name)).map(value -> whole(name, value, least, most));
    }

    Optional<Integer> count(String name, int least, int most) {
        return whole(name, least, most).map(Long::intValue);
    }

    /** Whole numbers from 0, below a bound. */
    List<Integer> indices(String name, int bound) {
        List<?> items = typed(name, List.class, "a list of numbers").orElse(List.of());
        return items.stream().map(item -> (int) whole(name, item, 0, bound - 1)).toList();
    }

    /** A list of strings, or one string with commas as on the command line. */
    List<String> names(String name) {
        Object value = values.getOrDefault(name, List.of());
        List<?> items = value instanceof List<?> list ? list : List.of(value);
        if (!items.stream().allMatch(String.class::isInstance)) {
            throw wrong(name, "a list of strings", value);
        }
        return items.stream()
                .flatMap(item -> Stream.of(item.toString().split(",", -1)))
                .map(String::strip)
                .distinct()
                .toList();
    }

    /** An object whose values are small whole numbers. */
    Map<String, Integer> counts(String name) {
        Map<?, ?> object = typed(name, Map.class, "an object").orElse(Map.of());
        Map<String, Integer> counts = new TreeMap<>();
        object.forEach((key, value) -> counts.put(key.toString(), (int) whole(name, value, 0, Integer.MAX_VALUE)));
        return counts;
    }

    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type, String... alsoKnown) {
        List<String> known =
                Stream.of(type.getEnumConstants()).map(Words::spelling).toList();
        return text(name).map(word -> {
            int index = known.indexOf(word.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw wrong(
                        name,
                        Words.or(Stream.concat(known.stream(), Stream.of(alsoKnown))
                                .toList()),
                        word);
            }
            return type.getEnumConstants()[index];
        });
    }

    static PencilmarkException wrong(String name, String takes, Object value) {
        String found = value instanceof String word
                ? Words.quote(word)
                : value instanceof List ? "this list" : value instanceof Map ? "an object" : value.toString();
        return new PencilmarkException("\"" + name + "\" takes " + takes + ", not " + found);
    }

    /** Comparing costs the product of the lengths. */
    private static Optional<String> suggestion(String name, Collection<String> known) {
        return name.length() > 40 ? Optional.empty() : Words.suggestion(name, known);
    }

    private static long whole(String name, Object value, long least, long most) {
        if ((value instanceof Integer || value instanceof Long)
                && ((Number) value).longValue() >= least
                && ((Number) value).longValue() <= most) {
            return ((Number) value).longValue();
        }
        String range = least == Long.MIN_VALUE
                ? " of 64 bits"
                : " from " + least + (most >= Integer.MAX_VALUE ? "" : " to " + most);
        throw wrong(name, "a whole number" + range, value);
    }

    private <T> Optional<T> typed(String name, Class<T> type, String takes) {
        Object value = values.get(name);
        if (value != null && !type.isInstance(value)) {
            throw wrong(name, takes, value);
        }
        return Optional.ofNullable(type.cast(value));
    }
}
