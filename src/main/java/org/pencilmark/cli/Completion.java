package org.pencilmark.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.FileUtils;
import picocli.AutoComplete;

/** What the Maven build runs to write the completion script for Bash and Zsh. */
public final class Completion {
    private Completion() {}

    /** Takes the file to write. */
    public static void main(String[] args) throws IOException {
        String script = AutoComplete.bash("pencilmark", Main.commands(Terminal.system(), ""));
        FileUtils.write(new File(args[0]), script, StandardCharsets.UTF_8);
    }
}
