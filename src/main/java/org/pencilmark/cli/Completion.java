package org.pencilmark.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import picocli.AutoComplete;

/** What the Maven build runs to write the completion script for Bash and Zsh. */
public final class Completion {
    private Completion() {}

    /** Takes the file to write. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Files.writeString(file, AutoComplete.bash("pencilmark", Main.commands(Terminal.system(), "")));
    }
}
