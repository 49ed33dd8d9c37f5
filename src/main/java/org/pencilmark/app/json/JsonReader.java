package org.pencilmark.app.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.format.FormatException;
import org.pencilmark.format.JsonField;
import org.pencilmark.format.JsonTree;
import org.pencilmark.puzzle.PencilmarkException;

/** Reads the JSON of a request, or of what was saved. */
public final class JsonReader {
    private JsonReader() {}

    /**
     * A saved puzzle, step or solve.
     *
     * @throws PencilmarkException if the text is not one value
     */
    public static JsonField saved(String text) {
        try {
            return new JsonField(JsonTree.withSteps(text).value());
        } catch (FormatException e) {
            String line = e.row() == 0 ? "" : " of line " + (e.row() + 1);
            throw new PencilmarkException("this is not JSON: " + e.getMessage() + line, e);
        }
    }

    /**
     * The fields of the one object that the text holds, as a {@link JsonTree} has them.
     *
     * @throws PencilmarkException if it holds anything else
     */
    public static Map<String, Object> read(String text) {
        try {
            if (!(new JsonTree(text).value() instanceof Map<?, ?> object)) {
                throw new PencilmarkException("expected a JSON object, such as {\"puzzle\": \"1.....2..3.....4\"}");
            }
            Map<String, Object> fields = new LinkedHashMap<>();
            object.forEach((name, value) -> fields.put(name.toString(), value));
            if (fields.values().stream()
                    .anyMatch(value -> value instanceof List<?> items && items.contains(JsonTree.NULL))) {
                throw new PencilmarkException("a list may not hold null");
            }
            return fields;
        } catch (FormatException e) {
            throw new PencilmarkException(
                    "this is not the JSON of a request, at line " + (e.row() + 1) + ": " + e.getMessage(), e);
        }
    }
}
