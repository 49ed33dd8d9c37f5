package org.pencilmark.format;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/**
 * A value of a {@link JsonTree} that knows where it stands, so that a wrong one gives an error such as {@code steps[3].cost:
 * expected a number, found "x"}. Each method throws a {@link PencilmarkException} if the value is of another type.
 */
public final class JsonField {
    private final Object value;
    private final @Nullable JsonField parent;

    /** Its name in an object, or its index in a list. */
    private final Object key;

    public JsonField(Object root) {
        this(root, null, "");
    }

    private JsonField(Object value, @Nullable JsonField parent, Object key) {
        this.value = value;
        this.parent = parent;
        this.key = key;
    }

    public boolean is(Class<?> type) {
        return type.isInstance(value);
    }

    public Optional<JsonField> find(String name) {
        Object found = as(Map.class, "an object").get(name);
        return found == null ? Optional.empty() : Optional.of(new JsonField(found, this, name));
    }

    public JsonField get(String name) {
        return find(name).orElseThrow(() -> error("the field \"" + name + "\" is missing"));
    }

    /** Throws if the object has a field that is none of these. */
    public void requireAmong(Collection<String> known) {
        for (Object name : as(Map.class, "an object").keySet()) {
            if (!known.contains(name.toString())) {
                throw error("unknown field " + Words.quote(name.toString()) + "; the fields are " + Words.and(known));
            }
        }
    }

    public <T> List<T> list(Function<JsonField, T> read) {
        List<?> items = as(List.class, "a list");
        return IntStream.range(0, items.size())
                .mapToObj(index -> read.apply(new JsonField(items.get(index), this, index)))
                .toList();
    }

    /** The list in a field, which counts as empty if it is left out. */
    public <T> List<T> list(String name, Function<JsonField, T> read) {
        return find(name).map(field -> field.list(read)).orElse(List.of());
    }

    public String text() {
        return as(String.class, "a string");
    }

    public boolean flag() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        return as(Number.class, "a number").doubleValue();
    }

    /** A whole number, which may be written as 3.0 too. */
    public long whole() {
        Number number = as(Number.class, "a whole number");
        if (number.longValue() != number.doubleValue()) {
            throw expected("a whole number");
        }
        return number.longValue();
    }

    public int between(int least, int most) {
        if (whole() < least || whole() > most) {
            throw expected("a number from " + least + " to " + most);
        }
        return (int) whole();
    }

    public int integer() {
        return between(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public <E extends Enum<E>> E choice(E[] constants) {
        List<String> known = List.of(constants).stream().map(Words::spelling).toList();
        if (!known.contains(text())) {
            throw expected(Words.or(known));
        }
        return constants[known.indexOf(text())];
    }

    /** Makes something of values that are read already, and gives any error in that this field's place. */
    public <T> T making(Supplier<T> make) {
        try {
            return make.get();
        } catch (PencilmarkException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    public PencilmarkException expected(String what) {
        String found = value instanceof String text
                ? Words.quote(text)
                : is(List.class) ? "a list" : is(Map.class) ? "an object" : JsonTree.text(value);
        return error("expected " + what + ", found " + found);
    }

    public PencilmarkException error(String cause) {
        return new PencilmarkException(parent == null ? cause : path() + ": " + cause);
    }

    private String path() {
        String outer = parent == null ? "" : parent.path();
        return key instanceof Integer ? outer + "[" + key + "]" : outer.isEmpty() ? key.toString() : outer + "." + key;
    }

    private <T> T as(Class<T> type, String what) {
        if (!is(type)) {
            throw expected(what);
        }
        return type.cast(value);
    }
}
