package org.pencilmark.app.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SegmentedStringWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.puzzle.Words;

/** A JSON object to be written. Its fields keep the order in which they were put. */
public final class JsonObject {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** Names and values in turn. An explained solve makes hundreds of objects, for which a map is too heavy. */
    private Object[] fields = new Object[8];

    private int size;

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
            fields = size < fields.length ? fields : Arrays.copyOf(fields, 2 * size);
            fields[size++] = name;
            fields[size++] = present;
        }
        return this;
    }

    /** Adds a list with the value of each item. */
    public <T> JsonObject put(String name, List<T> items, Function<? super T, ?> toValue) {
        Object[] values = new Object[items.size()];
        int count = 0;
        for (T item : items) {
            values[count++] = toValue.apply(item);
        }
        return put(name, values);
    }

    /** Adds a list, unless it is empty. */
    public JsonObject putIfAny(String name, List<?> values) {
        return values.isEmpty() ? this : put(name, values);
    }

    /** The text of the object, and a line feed. */
    public String line() {
        SegmentedStringWriter text = new SegmentedStringWriter(FACTORY._getBufferRecycler());
        try {
            try (JsonGenerator out = FACTORY.createGenerator(text)) {
                write(out);
                out.writeRaw('\n');
            }
            return text.getAndClear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(JsonGenerator out) throws IOException {
        out.writeStartObject();
        for (int i = 0; i < size; i += 2) {
            out.writeFieldName((String) fields[i]);
            if (fields[i + 1] instanceof Integer number) {
                out.writeNumber(number);
            } else {
                write(fields[i + 1], out);
            }
        }
        out.writeEndObject();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof JsonObject object) {
            object.write(out);
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Double number) {
            out.writeNumber(number);
        } else if (value instanceof Object[] items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof List<?> items) {
            write(items.toArray(), out);
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Enum<?> constant) {
            out.writeString(Words.spelling(constant));
        } else if (value instanceof Map<?, ?> map) {
            of(map).write(out);
        } else {
            out.writeObject(value);
        }
    }
}
