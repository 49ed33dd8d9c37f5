package org.pencilmark.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.pencilmark.author.Scaffold;
import org.pencilmark.author.Workbench;
import org.pencilmark.format.TextInput;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark rules new}. */
@Command(
        description = "Write a working rule and its examples, ready to edit.",
        footer = {"", "Example:", "  pencilmark rules new my-wing"})
final class RulesNewCommand extends Subcommand {
    @Parameters(
            paramLabel = "NAME",
            description =
                    "The technique's name. The files go in the current folder, or in the one that you put before it.")
    Path name = Path.of("");

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            order = 1,
            description = "The kind of puzzle that it is for. Default: sudoku.")
    String kind = "sudoku";

    @Option(names = "--json", order = 10, description = "Print one JSON object.")
    boolean json;

    RulesNewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Scaffold scaffold = Scaffold.named(Objects.toString(name.getFileName(), ""), Usage.kind(kind));
        Path rule = name.resolveSibling(scaffold.name() + ".drl");
        Path examples = Path.of(Workbench.examplesFile(rule.toString()));
        for (Path file : List.of(rule, examples)) {
            Usage.require(
                    !Files.exists(file, LinkOption.NOFOLLOW_LINKS),
                    Words.printable(file + ": this file exists already; choose another name, or move it away"));
        }
        try {
            Files.createDirectories(Objects.requireNonNull(rule.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw TextInput.failure(rule, e);
        }
        new AtomicFile(examples).write(scaffold.examples());
        new AtomicFile(rule).write(scaffold.rule());
        terminal.print(
                json
                        ? RulesJson.created(scaffold.name(), rule, examples)
                        : Words.printable("Wrote " + rule + " and " + examples + ". Edit them while this runs:")
                                + "\n  pencilmark rules test --watch " + Words.printable(rule.toString()) + "\n");
        return Exit.ANSWERED.code();
    }
}
