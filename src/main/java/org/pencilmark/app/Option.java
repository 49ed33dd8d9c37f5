package org.pencilmark.app;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An option of a command, such as {@code --level N} on the command line and the field {@code "level"} over HTTP.
 *
 * @param positional whether a command line gives the value alone, without the option's name
 * @param label what stands for the value in the help
 * @param helpOrder where the help lists it; a command's own options are at 1, in the command's order
 * @param lookup gives its checked value in a call, if it has one
 */
public record Option<T>(
        String name,
        Type type,
        boolean positional,
        boolean required,
        String label,
        int helpOrder,
        String help,
        Function<Arguments, Optional<T>> lookup) {
    /** What the value is before it is checked: one item, or several, which commas may also separate. */
    public record Type(Class<?> item, boolean several, boolean commas) {
        static final Type FLAG = new Type(boolean.class, false, false);
        static final Type INT = new Type(int.class, false, false);
        static final Type LONG = new Type(long.class, false, false);
        static final Type DECIMAL = new Type(double.class, false, false);
        static final Type TEXT = new Type(String.class, false, false);
        static final Type TEXTS = new Type(String.class, true, false);
        static final Type NAMES = new Type(String.class, true, true);
        static final Type PATH = new Type(Path.class, false, false);
        static final Type PATHS = new Type(Path.class, true, false);
    }

    static <T> Option<T> of(String name, Type type, String label, Function<Arguments, Optional<T>> lookup) {
        return new Option<>(name, type, false, false, label, 1, "", lookup);
    }

    public static Option<Boolean> flag(String name) {
        return of(name, Type.FLAG, "", call -> call.flag(name)).orElse(false);
    }

    public static Option<Integer> integer(String name, int least, int most) {
        return of(
                name, Type.INT, "N", call -> call.wholeNumber(name, least, most).map(Long::intValue));
    }

    /** A number whose limits the library checks. */
    static Option<Integer> amount(String name, String label) {
        return of(name, Type.INT, label, call -> call.amount(name));
    }

    public static Option<Long> atLeast(String name, long least) {
        return of(name, Type.LONG, "N", call -> call.wholeNumber(name, least, Long.MAX_VALUE));
    }

    /** A time. An error says that the option takes the {@code expected}. */
    public static Option<Duration> seconds(String name, DoublePredicate allowed, String expected) {
        return of(name, Type.DECIMAL, "SECONDS", call -> call.seconds(name, allowed, expected));
    }

    public static Option<String> text(String name, String label) {
        return of(name, Type.TEXT, label, call -> call.text(name));
    }

    public static Option<List<String>> texts(String name, String label) {
        return of(name, Type.TEXTS, label, call -> call.names(name)).orElse(List.of());
    }

    public static Option<List<String>> names(String name, String label) {
        return of(name, Type.NAMES, label, call -> call.names(name)).orElse(List.of());
    }

    static <E extends Enum<E>> Option<E> choice(String name, E[] constants) {
        return of(name, Type.TEXT, name.toUpperCase(Locale.ROOT), call -> call.choice(name, List.of(constants)));
    }

    /** A choice among the constants of two enums. */
    static Option<Enum<?>> choice(String name, String label, Enum<?>[] first, Enum<?>... more) {
        List<Enum<?>> constants = Stream.of(first, more).flatMap(Stream::of).toList();
        return of(name, Type.TEXT, label, call -> call.choice(name, constants));
    }

    public static Option<Path> path(String name, String label) {
        return of(name, Type.PATH, label, call -> call.paths(name).map(paths -> paths.get(0)));
    }

    public static Option<List<Path>> paths(String name, String label) {
        return of(name, Type.PATHS, label, call -> call.paths(name)).orElse(List.of());
    }

    /** The same, with a default. */
    public Option<T> orElse(T value) {
        Function<Arguments, Optional<T>> withDefault = call -> call.find(this).or(() -> Optional.of(value));
        return new Option<>(name, type, positional, required, label, helpOrder, help, withDefault);
    }

    public Option<T> asPositional() {
        return new Option<>(name, type, true, required, label, helpOrder, help, lookup);
    }

    public Option<T> asRequired() {
        return new Option<>(name, type, positional, true, label, helpOrder, help, lookup);
    }

    public Option<T> withHelp(String text) {
        return withHelp(helpOrder, text);
    }

    public Option<T> withHelp(int order, String text) {
        return new Option<>(name, type, positional, required, label, order, text, lookup);
    }
}
