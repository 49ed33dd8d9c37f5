package org.pencilmark.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** One call of the command line, made inside the test's own JVM. */
record Call(int status, String out, String err) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** The arguments are separated by blanks. */
    static Call of(String arguments, String input) {
        return of(input, false, arguments.isEmpty() ? new String[0] : arguments.split(" "));
    }

    static Call of(String arguments) {
        return of(arguments, "");
    }

    static Call of(String input, boolean colour, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        int status = Main.run(
                new Terminal(
                        in, out, err, colour ? new Terminal.Trait[] {Terminal.Trait.COLOUR} : new Terminal.Trait[0]),
                arguments);
        return new Call(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    List<JsonNode> json() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line : out.lines().toList()) {
            lines.add(MAPPER.readTree(line));
        }
        return lines;
    }
}
