package org.pencilmark.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.rules.pack.BuiltInRules;

/** What the Maven build runs to compile the built-in rules. */
public final class Precompile {
    private Precompile() {}

    /** Takes the rules folder, the classes folder, and the jar's group:artifact:version. */
    public static void main(String[] args) throws IOException {
        try {
            BuiltInRules.precompile(Path.of(args[0]), Path.of(args[1]), args[2]);
        } catch (PencilmarkException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }
}
