package org.pencilmark.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.pencilmark.cli.RemoteCall.Row;

/** Makes one verdict of those that the shares of a check gave. */
final class Verdicts {
    /** One share that finds a fault settles it, and so does one in which every rule was seen at work. */
    private static final List<String> WEIGHTIEST_FIRST = List.of("unsound", "failed", "invalid", "sound", "untested");

    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Verdicts() {}

    /** The first of the weightiest, with the figures of them all. */
    static Row merge(List<String> shares) throws JsonProcessingException {
        List<ObjectNode> verdicts = new ArrayList<>();
        for (String share : shares) {
            verdicts.add(MAPPER.readValue(share, ObjectNode.class));
        }
        ObjectNode merged = Collections.min(
                        verdicts, Comparator.comparingInt(verdict -> WEIGHTIEST_FIRST.indexOf(status(verdict))))
                .deepCopy();
        for (Map.Entry<String, JsonNode> field : merged.deepCopy().properties()) {
            if (field.getValue().isIntegralNumber()) {
                merged.put(
                        field.getKey(),
                        verdicts.stream()
                                .mapToLong(
                                        verdict -> verdict.path(field.getKey()).asLong())
                                .sum());
            }
        }
        return new Row(
                MAPPER.writeValueAsString(merged),
                status(merged),
                !status(merged).equals("sound"));
    }

    private static String status(JsonNode verdict) {
        return verdict.path("status").asText();
    }
}
