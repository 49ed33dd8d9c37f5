package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pencilmark.json.PackageJson;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.pack.RulePackager;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark rules package}. */
@Command(
        description = "Precompile rule files into a jar, which --rules, the API and Spark load with no compiler.",
        footer = {
            "",
            "Examples:",
            "  pencilmark rules package my-rules && pencilmark solve --rules my-rules.jar puzzles/easy.sdk",
            "  pencilmark rules package my-rules --id com.example:my-rules:1.0 --output target/my-rules.jar"
        })
final class RulesPackageCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            description = "A folder of rule files, one file, or a jar that another version packaged.")
    Path path = Path.of("");

    @Option(
            names = "--output",
            paramLabel = "FILE",
            order = 1,
            description = "The jar to write. Default: the name of PATH with .jar, in the current folder.")
    @Nullable
    Path output;

    @Option(
            names = "--id",
            paramLabel = "GROUP:ARTIFACT:VERSION",
            order = 2,
            description = "For Maven and Drools. The artifact names the rule base. Default: pencilmark.user:NAME:1.")
    @Nullable
    String id;

    @Option(names = "--json", order = 10, description = "Print one JSON object.")
    boolean json;

    RulesPackageCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        try {
            pack(output != null ? output : Path.of(stem(path) + ".jar"));
            return Exit.ANSWERED.code();
        } catch (PencilmarkException e) {
            terminal.print(json ? RulesJson.invalid(e) : "");
            throw e;
        }
    }

    private void pack(Path jar) {
        String shown = Words.printable(jar.toString());
        Usage.require(shown.endsWith(".jar"), "--output takes a name that ends in .jar, not " + Words.quote(shown));
        AtomicFile file = new AtomicFile(jar);
        String name = stem(jar).replaceAll("[^\\w.-]+", "-").replaceFirst("^\\W+", "");
        String coordinates = id != null ? id : "pencilmark.user:" + (name.isEmpty() ? "rules" : name) + ":1";
        RulePackager.Packaged packaged = new RulePackager(coordinates).pack(path);
        file.write(packaged.jar());
        terminal.print(
                json
                        ? PackageJson.packaged(jar, coordinates, packaged.files(), packaged.rules())
                        : "Wrote " + shown + ": " + Words.count(packaged.rules(), "rule") + " from "
                                + Words.count(packaged.files().size(), "file") + ". Load it with --rules.\n");
    }

    private static String stem(Path file) {
        return Objects.toString(file.toAbsolutePath().normalize().getFileName(), "rules")
                .replaceFirst("(?i)\\.(drl|jar)$", "");
    }
}
