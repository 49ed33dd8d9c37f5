package org.pencilmark.app;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoublePredicate;

/**
 * An option of a command, such as {@code --level N} on the command line and the field {@code "level"} over HTTP.
 *
 * @param positional whether a command line gives the value alone, without the option's name
 * @param label what stands for the value in the help
 * @param place where the help lists it; a command's own options are at 1, in the order in which the command has them
 */
public record Option<T>(
        String name,
        Type type,
        boolean positional,
        boolean required,
        String label,
        int place,
        String help,
        Lookup<T> lookup) {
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

    /** Gives the checked value of the option with this name, if it has one. */
    public interface Lookup<T> {
        Optional<T> in(Arguments arguments, String name);
    }

    static <T> Option<T> of(String name, Type type, String label, Lookup<T> lookup) {
        return new Option<>(name, type, false, false, label, 1, "", lookup);
    }

    public static Option<Boolean> flag(String name) {
        return of(name, Type.FLAG, "", Arguments::flag).orElse(false);
    }

    public static Option<Integer> integer(String name, int least, int most) {
        return of(
                name,
                Type.INT,
                "N",
                (given, key) -> given.whole(key, least, most).map(Long::intValue));
    }

    public static Option<Long> atLeast(String name, long least) {
        return of(name, Type.LONG, "N", (given, key) -> given.whole(key, least, Long.MAX_VALUE));
    }

    /** A time. An error says that the option takes the {@code expected}. */
    public static Option<Duration> seconds(String name, DoublePredicate allowed, String expected) {
        return of(name, Type.DECIMAL, "SECONDS", (given, key) -> given.seconds(key, allowed, expected));
    }

    public static Option<String> text(String name, String label) {
        return of(name, Type.TEXT, label, Arguments::text);
    }

    public static Option<List<String>> texts(String name, String label) {
        return of(name, Type.TEXTS, label, Arguments::names).orElse(List.of());
    }

    public static Option<List<String>> names(String name, String label) {
        return of(name, Type.NAMES, label, Arguments::names).orElse(List.of());
    }

    public static <E extends Enum<?>> Option<E> choice(String name, String label, List<E> constants) {
        return of(name, Type.TEXT, label, (given, key) -> given.choice(key, constants));
    }

    public static <E extends Enum<E>> Option<E> choice(String name, E[] constants) {
        return choice(name, name.toUpperCase(Locale.ROOT), List.of(constants));
    }

    public static Option<Path> path(String name, String label) {
        return of(name, Type.PATH, label, (given, key) -> given.paths(key).map(paths -> paths.get(0)));
    }

    public static Option<List<Path>> paths(String name, String label) {
        return of(name, Type.PATHS, label, Arguments::paths).orElse(List.of());
    }

    /** The same, with a default. */
    public Option<T> orElse(T value) {
        Lookup<T> withDefault =
                (given, key) -> Optional.of(lookup.in(given, key).orElse(value));
        return new Option<>(name, type, positional, required, label, place, help, withDefault);
    }

    public Option<T> asPositional() {
        return new Option<>(name, type, true, required, label, place, help, lookup);
    }

    public Option<T> asRequired() {
        return new Option<>(name, type, positional, true, label, place, help, lookup);
    }

    public Option<T> withHelp(String text) {
        return withHelp(place, text);
    }

    public Option<T> withHelp(int at, String text) {
        return new Option<>(name, type, positional, required, label, at, text, lookup);
    }
}
