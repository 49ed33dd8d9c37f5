package org.pencilmark.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.pencilmark.puzzle.Words;

/** A file of promises, one a line. With {@code -Drecord}, it is first replaced by what holds now. */
public record Baseline(String name) {
    /** What a failure says. */
    public static final String ADVICE = "promises that no longer hold; keep them, or if the break is meant, run:"
            + " mvn -Dquick test -Dtest='*BaselineTest' -Drecord";

    /** JSON fields whose values are words of a fixed list. */
    private static final Set<String> WORDS = Set.of("kind", "status", "finishedBy", "grade");

    public List<String> read(Collection<String> current) throws IOException {
        Path file = Path.of("src/test/resources/baseline", name);
        if (System.getProperty("record") != null) {
            Files.writeString(file, String.join("\n", current) + "\n");
        }
        return Files.readAllLines(file);
    }

    /** Fails unless every recorded line is among these. */
    public void guard(SortedSet<String> now) throws IOException {
        assertThat(read(now))
                .isNotEmpty()
                .filteredOn(line -> !now.contains(line))
                .as(ADVICE)
                .isEmpty();
    }

    /** Adds a line for each value in the JSON: its path, and its type or its word. */
    public static void addFields(String path, JsonNode node, Set<String> found) {
        if (node.isObject()) {
            node.properties().forEach(field -> addFields(path + "." + field.getKey(), field.getValue(), found));
        } else if (node.isArray()) {
            node.forEach(item -> addFields(path + "[]", item, found));
        } else if (WORDS.contains(path.substring(path.lastIndexOf('.') + 1))) {
            found.add(path + " " + node);
        } else {
            found.add(path + " " + (node.isIntegralNumber() ? "integer" : Words.spelling(node.getNodeType())));
        }
    }
}
