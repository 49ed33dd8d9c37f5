package org.pencilmark.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.author.Scaffold;
import org.pencilmark.author.Workbench;
import org.pencilmark.format.TextInput;
import org.pencilmark.output.WholeFiles;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;

/** {@code rules new}. */
public record RulesNewRequest(Path name, Kind kind) {
    private static final Option<Path> NAME = Option.path("name", "NAME")
            .withHelp("The technique's name. The files go in the current folder, or in the one that you put before it.")
            .asPositional()
            .asRequired();
    private static final Option<Kind> KIND =
            ReaderSettings.KIND.withHelp(1, "The kind of puzzle that it is for. Default: sudoku.");

    public static final Command<RulesNewRequest> COMMAND = new Command<>(
            "Write a working rule and its examples, ready to edit.",
            arguments -> new RulesNewRequest(
                    arguments.get(NAME), arguments.find(KIND).orElse(Kind.DEFAULT)),
            List.of(NAME, KIND));

    /** The technique's name, and the files that were written. */
    public record Created(String name, Path rule, Path examples) {
        public JsonObject json() {
            return new JsonObject()
                    .put("name", name)
                    .put("rule", rule.toString())
                    .put("examples", examples.toString());
        }
    }

    public Created answer() {
        Scaffold scaffold = Scaffold.named(Objects.toString(name.getFileName(), ""), kind);
        Path rule = name.resolveSibling(scaffold.name() + ".drl");
        Path examples = Path.of(Workbench.examplesFile(rule.toString()));
        for (Path file : List.of(rule, examples)) {
            Arguments.require(
                    !Files.exists(file, LinkOption.NOFOLLOW_LINKS),
                    Words.printable(file + ": this file exists already; choose another name, or move it away"));
        }
        try {
            Files.createDirectories(Objects.requireNonNull(rule.toAbsolutePath().getParent()));
            WholeFiles.write(Map.of(
                    rule, scaffold.rule().getBytes(StandardCharsets.UTF_8),
                    examples, scaffold.examples().getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw TextInput.failure(rule, e);
        }
        return new Created(scaffold.name(), rule, examples);
    }
}
