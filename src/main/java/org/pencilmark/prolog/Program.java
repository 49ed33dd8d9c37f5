package org.pencilmark.prolog;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.builtin.Loader;

/**
 * The text of a Prolog program.
 *
 * @param name what messages call it
 * @param file where it came from, if from a file
 */
public record Program(String name, String text, @Nullable Path file) {
    public static Program read(Path file) {
        return new Program(file.toString(), Loader.read(file), file);
    }

    /** One of the files of rules/models, which the jar holds. */
    public static Program model(String kind) {
        return new Program(
                "rules/models/" + kind + ".pl",
                TextInput.resource(Program.class, "/org/pencilmark/models/" + kind + ".pl"),
                null);
    }
}
