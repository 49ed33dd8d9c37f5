package org.pencilmark.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Words;

/** One value of JSON as maps, lists, strings, numbers, booleans and {@link #NULL}. The text may come from anyone. */
public final class JsonTree {
    /** JSON's null in a list. A field that is null counts as left out. */
    public static final Object NULL = Null.NULL;

    static final int DEEPEST = 16;

    private static final JsonFactory FACTORY = factory(DEEPEST);

    /** The message of a nested chain has messages within messages, some dozens deep. */
    private static final JsonFactory FOR_STEPS = factory(200);

    private enum Null {
        NULL
    }

    /** An object's fields, and apart from them the names of those that are null. */
    private static final class Members extends LinkedHashMap<String, Object> {
        private static final long serialVersionUID = 1L;

        private final transient List<String> nulls = new ArrayList<>();
    }

    private final IdentityHashMap<Object, Integer> rows = new IdentityHashMap<>();
    private final Object value;

    /** @throws FormatException if the text is not one value, with the row at fault */
    public JsonTree(String text) {
        this(text, FACTORY);
    }

    private JsonTree(String text, JsonFactory factory) {
        try (JsonParser in = factory.createParser(text)) {
            value = in.nextToken() == null ? NULL : read(in);
            if (in.nextToken() != null) {
                throw fault("more follows the first value", in.currentTokenLocation());
            }
        } catch (JsonProcessingException e) {
            throw fault(
                    Words.printable(e.getOriginalMessage().split("[:(]", 2)[0].strip()), e.getLocation());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same for a text that may hold steps. */
    public static JsonTree withSteps(String text) {
        return new JsonTree(text, FOR_STEPS);
    }

    private static JsonFactory factory(int deepest) {
        return JsonFactory.builder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(deepest).build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // Jackson would otherwise keep every field name that any client has sent.
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
    }

    /** The text of such a value, on one line. */
    public static String text(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            out.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                out.writeFieldName(field.getKey().toString());
                write(field.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value.equals(NULL)) {
            out.writeNull();
        } else {
            out.writeObject(value);
        }
    }

    public Object value() {
        return value;
    }

    /** Whether an object of some tree has the field as null, for a format in which that differs from leaving it out. */
    public static boolean isNull(Map<?, ?> object, String name) {
        return object instanceof Members members && members.nulls.contains(name);
    }

    /** The line that a map, a list or a string of this tree starts on, from 0. */
    int rowOf(Object part) {
        return rows.getOrDefault(part, 0);
    }

    private static FormatException fault(String cause, @Nullable JsonLocation at) {
        return at == null
                ? new FormatException(cause)
                : new FormatException(cause + " in column " + at.getColumnNr(), Math.max(0, at.getLineNr() - 1));
    }

    private Object read(JsonParser in) throws IOException {
        int row = in.currentTokenLocation().getLineNr() - 1;
        Object read = switch (in.currentToken()) {
            case START_OBJECT -> fields(in);
            case START_ARRAY -> items(in);
            case VALUE_STRING -> in.getText();
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> in.getNumberValue();
            default -> NULL;
        };
        if (row > 0 && !(read instanceof Number)) {
            rows.put(read, row);
        }
        return read;
    }

    private Map<String, Object> fields(JsonParser in) throws IOException {
        Members fields = new Members();
        while (in.nextToken() != JsonToken.END_OBJECT) {
            String name = in.currentName();
            if (in.nextToken() == JsonToken.VALUE_NULL) {
                fields.nulls.add(name);
            } else {
                fields.put(name, read(in));
            }
        }
        return fields;
    }

    private List<Object> items(JsonParser in) throws IOException {
        List<Object> items = new ArrayList<>();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(in));
        }
        return items;
    }
}
