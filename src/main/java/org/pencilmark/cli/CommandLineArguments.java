package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.pencilmark.app.Arguments;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Model.ArgSpec;

/** The values that picocli has parsed, by the names of their options. */
record CommandLineArguments(Map<String, ArgSpec> declared) implements Arguments {
    /** An American spelling, and the file ending that people know a format by. */
    private static final Map<String, String> SYNONYMS = Map.of("coloring", "colouring", "sdm", "line");

    @Override
    public Optional<Object> value(String name) {
        return Optional.ofNullable(declared.get(name)).map(argument -> argument.getValue());
    }

    @Override
    public String spelling(String name) {
        return "--" + name;
    }

    @Override
    public Optional<Long> wholeNumber(String name, long least, long most) {
        Optional<Long> number = value(name).map(value -> ((Number) value).longValue());
        if (number.isEmpty() || (number.get() >= least && number.get() <= most)) {
            return number;
        }
        String range = most == Long.MAX_VALUE
                ? least + " or more"
                : most - least < 3
                        ? Words.or(LongStream.rangeClosed(least, most).boxed().toList())
                        : least + " to " + most;
        throw wrong(name, range, number.get());
    }

    @Override
    public Optional<Integer> amount(String name) {
        return value(name).map(Integer.class::cast);
    }

    @Override
    public <E extends Enum<?>> Optional<E> choice(String name, List<E> constants) {
        return text(name).map(word -> {
            Map<String, E> known = new LinkedHashMap<>();
            constants.forEach(constant -> known.put(Words.spelling(constant), constant));
            E bySynonym = known.get(SYNONYMS.get(word.toLowerCase(Locale.ROOT)));
            return bySynonym != null ? bySynonym : ArgumentParser.choose(spelling(name), word, known);
        });
    }

    @Override
    public Optional<List<String>> names(String name) {
        return list(name, String.class);
    }

    @Override
    public Optional<Map<String, Integer>> numbersByName(String name) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (String pair : names(name).orElse(List.of())) {
            if (!pair.matches("\\w+=\\d{1,9}")) {
                throw wrong(name, "a name and a number, such as chain=20", pair);
            }
            String[] halves = pair.split("=", -1);
            numbers.put(halves[0], Integer.parseInt(halves[1]));
        }
        return value(name).map(given -> numbers);
    }

    @Override
    public Optional<List<Path>> paths(String name) {
        return list(name, Path.class);
    }

    private <T> Optional<List<T>> list(String name, Class<T> type) {
        return value(name)
                .map(value -> value instanceof List<?> items ? items : List.of(value))
                .map(items -> items.stream().map(type::cast).toList());
    }
}
