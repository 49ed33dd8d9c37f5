package org.pencilmark.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.rules.pack.RulePackager;

/**
 * {@code rules package}.
 *
 * @param id the jar's Maven coordinates
 */
public record RulesPackageRequest(Path path, Path jar, String id) {
    private static final Option<Path> PATH = Option.path("path", "PATH")
            .withHelp("A folder of rule files, one file, or a jar that another version packaged.")
            .asPositional()
            .asRequired();
    private static final Option<Path> OUTPUT = Option.path("output", "FILE")
            .withHelp("The jar to write. Default: the name of PATH with .jar, in the current folder.");
    private static final Option<String> ID = Option.text("id", "GROUP:ARTIFACT:VERSION")
            .withHelp("For Maven and Drools. The artifact names the rule base. Default: pencilmark.user:NAME:1.");

    public static final Command<RulesPackageRequest> COMMAND = new Command<>(
            "Precompile rule files into a jar, which --rules, the API and Spark load with no compiler.",
            RulesPackageRequest::from,
            List.of(PATH, OUTPUT, ID));

    private static RulesPackageRequest from(Arguments arguments) {
        Path path = arguments.get(PATH);
        Path jar = arguments.find(OUTPUT).orElseGet(() -> Path.of(stem(path) + ".jar"));
        if (!jar.toString().endsWith(".jar")) {
            throw arguments.wrong(OUTPUT.name(), "a name that ends in .jar", jar.toString());
        }
        String name = stem(jar).replaceAll("[^\\w.-]+", "-").replaceFirst("^\\W+", "");
        String defaultId = "pencilmark.user:" + (name.isEmpty() ? "rules" : name) + ":1";
        return new RulesPackageRequest(path, jar, arguments.find(ID).orElse(defaultId));
    }

    public RulePackager.Packaged answer() {
        OutputFile file = new OutputFile(jar, new OutputFile.FileType("a whole jar of rules", RulePackager::isRuleJar));
        RulePackager.Packaged packaged = new RulePackager(id).pack(path);
        file.write(packaged.jar());
        return packaged;
    }

    public JsonObject json(RulePackager.Packaged packaged) {
        return new JsonObject()
                .put("jar", jar.toString())
                .put("id", id)
                .put("files", packaged.files())
                .put("rules", packaged.rules());
    }

    private static String stem(Path file) {
        return Objects.toString(file.toAbsolutePath().normalize().getFileName(), "rules")
                .replaceFirst("(?i)\\.(drl|jar)$", "");
    }
}
