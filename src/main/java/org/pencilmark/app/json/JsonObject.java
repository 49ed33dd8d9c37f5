package org.pencilmark.app.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.puzzle.Words;

/** A JSON object to be written. Its fields keep the order in which they were put. */
public final class JsonObject {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Names and values in turn. An explained solve makes hundreds of objects, for which a map is too heavy. */
    private final List<Object> fields = new ArrayList<>();

    public static JsonObject of(Map<?, ?> fields) {
        JsonObject object = new JsonObject();
        fields.forEach((name, value) -> object.put(name.toString(), value));
        return object;
    }

    /**
     * Adds a field, unless its value is an empty {@link Optional}. A value is a string, number, boolean, enum constant,
     * {@code int[]} or {@code JsonObject}, or a list or map of such values.
     */
    public JsonObject put(String name, Object value) {
        Object present = value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
        if (present != null) {
            fields.add(name);
            fields.add(present);
        }
        return this;
    }

    /** Adds a list with the value of each item. */
    public <T> JsonObject put(String name, List<T> items, Function<? super T, ?> toValue) {
        List<Object> values = new ArrayList<>(items.size());
        for (T item : items) {
            values.add(toValue.apply(item));
        }
        return put(name, values);
    }

    /** Adds a list, unless it is empty. */
    public JsonObject putIfAny(String name, List<?> values) {
        return values.isEmpty() ? this : put(name, values);
    }

    /** The text of the object, and a line feed. */
    public String line() {
        StringWriter text = new StringWriter(1024);
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(this, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.append('\n').toString();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Integer number) {
            out.writeNumber(number);
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof JsonObject object) {
            out.writeStartObject();
            for (int i = 0; i < object.fields.size(); i += 2) {
                out.writeFieldName((String) object.fields.get(i));
                write(object.fields.get(i + 1), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(Words.spelling(constant));
        } else if (value instanceof Map<?, ?> map) {
            write(of(map), out);
        } else {
            out.writeObject(value);
        }
    }
}
