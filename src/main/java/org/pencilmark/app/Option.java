package org.pencilmark.app;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;

/**
 * An option of a command, such as {@code --level N} on the command line and the field {@code "level"} over HTTP.
 *
 * @param label what stands for the value in the help
 * @param order its place in the help; a command's own options have 1, and keep the order in which it lists them
 * @param reader gives the checked value of the option with a name, if there is one
 */
public record Option<T>(
        String name,
        Type type,
        Role role,
        String label,
        String help,
        int order,
        BiFunction<Arguments, String, Optional<T>> reader) {
    /** What the value is before it is checked. The plurals may be repeated, and names are also split at commas. */
    public enum Type {
        FLAG,
        INT,
        LONG,
        DECIMAL,
        TEXT,
        TEXTS,
        NAMES,
        PATH,
        PATHS
    }

    /** Whether a command line gives it by its name or by its position, and whether it may be left out. */
    public enum Role {
        NAMED,
        NAMED_AND_REQUIRED,
        POSITIONAL,
        POSITIONAL_AND_REQUIRED
    }

    public static <T> Option<T> of(
            String name, Type type, String label, String help, BiFunction<Arguments, String, Optional<T>> reader) {
        return new Option<>(name, type, Role.NAMED, label, help, 1, reader);
    }

    public static Option<Boolean> flag(String name, String help) {
        return of(name, Type.FLAG, "", help, Arguments::flag).orElse(false);
    }

    public static Option<Integer> integer(String name, int least, int most, String help) {
        return of(
                name,
                Type.INT,
                "N",
                help,
                (arguments, key) -> arguments.whole(key, least, most).map(Long::intValue));
    }

    public static Option<Long> atLeast(String name, long least, String help) {
        return of(name, Type.LONG, "N", help, (arguments, key) -> arguments.whole(key, least, Long.MAX_VALUE));
    }

    /** A time. An error says that the option takes the {@code expected}. */
    public static Option<Duration> seconds(String name, DoublePredicate allowed, String expected, String help) {
        return of(name, Type.DECIMAL, "SECONDS", help, (arguments, key) -> arguments.seconds(key, allowed, expected));
    }

    public static Option<String> text(String name, String label, String help) {
        return of(name, Type.TEXT, label, help, Arguments::text);
    }

    public static Option<List<String>> texts(String name, String label, String help) {
        return of(name, Type.TEXTS, label, help, Arguments::names).orElse(List.of());
    }

    public static Option<List<String>> names(String name, String label, String help) {
        return of(name, Type.NAMES, label, help, Arguments::names).orElse(List.of());
    }

    public static <E extends Enum<?>> Option<E> choice(String name, List<E> constants, String help) {
        return of(
                name,
                Type.TEXT,
                name.toUpperCase(Locale.ROOT),
                help,
                (arguments, key) -> arguments.choice(key, constants));
    }

    public static Option<Path> path(String name, String label, String help) {
        return of(name, Type.PATH, label, help, Arguments::path);
    }

    public static Option<List<Path>> paths(String name, String label, String help) {
        return of(name, Type.PATHS, label, help, Arguments::paths).orElse(List.of());
    }

    /** The same, with a default. */
    public Option<T> orElse(T value) {
        return new Option<>(
                name,
                type,
                role,
                label,
                help,
                order,
                (arguments, key) -> Optional.of(reader.apply(arguments, key).orElse(value)));
    }

    public Option<T> as(Role other) {
        return new Option<>(name, type, other, label, help, order, reader);
    }

    public Option<T> withLabel(String other) {
        return new Option<>(name, type, role, other, help, order, reader);
    }

    public Option<T> withHelp(String other) {
        return new Option<>(name, type, role, label, other, order, reader);
    }

    public Option<T> at(int place) {
        return new Option<>(name, type, role, label, help, place, reader);
    }
}
