package org.pencilmark.baseline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** A file of promises, one a line. With {@code -Drecord}, it is first replaced by what holds now. */
public record Baseline(String name) {
    /** What a failure says. */
    public static final String ADVICE = "promises that no longer hold; keep them, or if the break is meant, run:"
            + " mvn -Dquick test -Dtest='*BaselineTest' -Drecord";

    public List<String> read(Collection<String> current) throws IOException {
        Path file = Path.of("src/test/resources/baseline", name);
        if (System.getProperty("record") != null) {
            Files.writeString(file, String.join("\n", current) + "\n");
        }
        return Files.readAllLines(file);
    }
}
