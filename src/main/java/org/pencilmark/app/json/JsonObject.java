package org.pencilmark.app.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.JsonTree;
import org.pencilmark.puzzle.Words;

/**
 * A JSON object that is being written. Each field becomes text as it is put, since an explained solve has hundreds of objects,
 * which need never exist as a tree.
 */
public final class JsonObject {
    /** All but the closing brace. */
    private final StringBuilder text = new StringBuilder("{");

    private boolean hasFields;

    public static JsonObject of(Map<?, ?> fields) {
        JsonObject object = new JsonObject();
        fields.forEach((name, value) -> object.put(name.toString(), value));
        return object;
    }

    /**
     * Adds a field, unless its value is an empty {@link Optional}. A value is a string, number, boolean, enum constant,
     * {@code int[]} or {@code JsonObject}, or a list or map of such values. A later change to it has no effect here.
     */
    public JsonObject put(String name, Object value) {
        Object present = value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
        if (present != null) {
            startField(name);
            write(present);
        }
        return this;
    }

    /** Adds a list with the value of each item. */
    public <T> JsonObject put(String name, List<T> items, Function<? super T, ?> toValue) {
        return put(name, items.stream().map(toValue).toList());
    }

    /** Adds a list, unless it is empty. */
    public JsonObject putIfAny(String name, List<?> values) {
        return values.isEmpty() ? this : put(name, values);
    }

    /** Adds an object, written in place. While the callback runs, whatever is put here goes into that object. */
    public <T> JsonObject putObject(String name, T item, BiConsumer<JsonObject, T> addFields) {
        startField(name);
        writeObject(item, addFields);
        return this;
    }

    /** Adds a list with such an object for each item. */
    public <T> JsonObject putObjects(String name, List<T> items, BiConsumer<JsonObject, T> addFields) {
        startField(name);
        text.append('[');
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                text.append(',');
            }
            writeObject(items.get(i), addFields);
        }
        text.append(']');
        return this;
    }

    /** The text of the object, and a line feed. */
    public String line() {
        String line = text.append("}\n").toString();
        text.setLength(text.length() - 2);
        return line;
    }

    private void startField(String name) {
        if (hasFields) {
            text.append(',');
        }
        hasFields = true;
        writeString(name);
        text.append(':');
    }

    private <T> void writeObject(T item, BiConsumer<JsonObject, T> addFields) {
        text.append('{');
        hasFields = false;
        addFields.accept(this, item);
        hasFields = true;
        text.append('}');
    }

    private void write(@Nullable Object value) {
        if (value instanceof Integer number) {
            text.append(number.intValue());
        } else if (value instanceof String words) {
            writeString(words);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            text.append(NumberOutput.toString(number, true));
        } else if (value == null || value instanceof Boolean || value instanceof Long) {
            text.append(value);
        } else if (value instanceof JsonObject object) {
            text.append(object.text).append('}');
        } else if (value instanceof Enum<?> constant) {
            writeString(Words.spelling(constant));
        } else if (value instanceof List<?> items) {
            writeList(items);
        } else if (value instanceof int[] numbers) {
            writeList(Arrays.stream(numbers).boxed().toList());
        } else if (value instanceof Map<?, ?> map) {
            write(of(map));
        } else {
            text.append(JsonTree.text(value));
        }
    }

    private void writeList(List<?> items) {
        text.append('[');
        String separator = "";
        for (Object item : items) {
            text.append(separator);
            write(item);
            separator = ",";
        }
        text.append(']');
    }

    private void writeString(String words) {
        text.append('"');
        if (needsEscapes(words)) {
            JsonStringEncoder.getInstance().quoteAsString(words, text);
        } else {
            text.append(words);
        }
        text.append('"');
    }

    private static boolean needsEscapes(String words) {
        for (int i = 0; i < words.length(); i++) {
            char next = words.charAt(i);
            if (next < ' ' || next == '"' || next == '\\') {
                return true;
            }
        }
        return false;
    }
}
