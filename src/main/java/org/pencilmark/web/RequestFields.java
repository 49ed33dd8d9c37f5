package org.pencilmark.web;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pencilmark.app.Arguments;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/**
 * The fields of a request's JSON object. A value of the wrong type is an error that names its field.
 *
 * @param admission is given the shape of the request's puzzle, and returns when work on it may start
 */
record RequestFields(Map<String, Object> values, Consumer<Shape> admission) implements Arguments {
    RequestFields(Map<String, Object> values) {
        this(values, shape -> {});
    }

    /** Throws unless each field is among these. */
    RequestFields requireAmong(Collection<String> known) {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw new PencilmarkException("unknown field " + Words.quote(name) + "; "
                        + Words.suggestion(name, known).orElse("the fields are " + Words.and(known)));
            }
        }
        return this;
    }

    RequestFields only(String name) {
        return new RequestFields(value(name).map(value -> Map.of(name, value)).orElse(Map.of()));
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new PencilmarkException("the field " + spelling(name) + " is missing"));
    }

    /** Whole numbers from 0, below a bound. */
    List<Integer> indices(String name, int bound) {
        List<?> items = typed(name, List.class, "a list of numbers").orElse(List.of());
        return items.stream()
                .map(item -> (int) checked(name, item, 0, bound - 1))
                .toList();
    }

    @Override
    public Optional<Object> value(String name) {
        return Optional.ofNullable(values.get(name));
    }

    @Override
    public String spelling(String name) {
        return '"' + name + '"';
    }

    @Override
    public Optional<Long> wholeNumber(String name, long least, long most) {
        return value(name).map(value -> checked(name, value, least, most));
    }

    @Override
    public Optional<Integer> amount(String name) {
        return wholeNumber(name, 1, Integer.MAX_VALUE).map(Long::intValue);
    }

    @Override
    public <E extends Enum<?>> Optional<E> choice(String name, List<E> constants) {
        List<String> known = constants.stream().map(Words::spelling).toList();
        return text(name).map(word -> {
            int index = known.indexOf(word.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw wrong(name, Words.or(known), word);
            }
            return constants.get(index);
        });
    }

    /** A list of strings, or one string with commas as on the command line. */
    @Override
    public Optional<List<String>> names(String name) {
        return value(name).map(value -> {
            List<?> items = value instanceof List<?> list ? list : List.of(value);
            if (!items.stream().allMatch(String.class::isInstance)) {
                throw wrong(name, "a list of strings", value);
            }
            return items.stream()
                    .flatMap(item -> Stream.of(item.toString().split(",", -1)))
                    .map(String::strip)
                    .distinct()
                    .toList();
        });
    }

    @Override
    public Optional<Map<String, Integer>> numbersByName(String name) {
        Map<?, ?> object = typed(name, Map.class, "an object").orElse(Map.of());
        Map<String, Integer> numbers = new TreeMap<>();
        object.forEach((key, value) -> numbers.put(key.toString(), (int) checked(name, value, 0, Integer.MAX_VALUE)));
        return value(name).map(given -> numbers);
    }

    /** A client may never name a file on the server. */
    @Override
    public Optional<List<Path>> paths(String name) {
        return Optional.empty();
    }

    private long checked(String name, Object value, long least, long most) {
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
}
