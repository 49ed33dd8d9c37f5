package org.pencilmark.rules.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleIndex;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.drools.DroolsLibraries;
import org.pencilmark.rules.syntax.SyntaxTree;

/** The build step that compiles the project's own rule files into its classes folder, which makes the jar a KJAR. */
public final class BuiltInRules {
    private static final List<String> GENERATED = List.of("pencilmark", "META-INF/kie");

    private BuiltInRules() {}

    /** Does nothing if neither the rules nor the code that they depend on have changed. */
    public static void precompile(Path rules, Path classes, String coordinates) throws IOException {
        Path project = Objects.requireNonNull(rules.toAbsolutePath().getParent());
        List<SyntaxTree> files = RuleFile.under(List.of(rules.toAbsolutePath())).stream()
                .map(file -> SyntaxTree.read(
                        project.relativize(Path.of(file.label())).toString().replace('\\', '/'), file.text()))
                .toList();
        String kmodule = Files.readString(rules.resolve("kmodule.xml"));
        Fingerprint fingerprint = new Fingerprint()
                .add(coordinates)
                .add(DroolsLibraries.version())
                .add(kmodule)
                .add(files);
        // The sources and not the classes, so that it does not matter which JDK built a release.
        for (String used : List.of("puzzle", "facts", "rules")) {
            for (Path file : RuleFile.walk(project.resolve("src/main/java/org/pencilmark/" + used), any -> true)) {
                fingerprint.add(Files.readAllBytes(file));
            }
        }
        String build = coordinates.substring(coordinates.lastIndexOf(':') + 1) + "+" + fingerprint.finish();
        Path index = classes.resolve(RuleIndex.PATH);
        if (Files.exists(index) && Files.readString(index).contains(build)) {
            return;
        }
        // First, since Drools would not generate a declared type that it finds on the class path.
        Files.deleteIfExists(index);
        for (String folder : GENERATED) {
            FileUtils.deleteDirectory(classes.resolve(folder).toFile());
        }
        Map<String, byte[]> compiled = RuleCompiler.compile(
                files.stream()
                        .filter(file -> !file.label().equals(RuleCompiler.SHARED_RULES))
                        .toList(),
                new DroolsCompiler(coordinates, kmodule),
                build);
        // The index comes last: it is what marks the output as whole.
        byte[] contents = Objects.requireNonNull(compiled.remove(RuleIndex.PATH));
        for (Map.Entry<String, byte[]> file : compiled.entrySet()) {
            FileUtils.writeByteArrayToFile(classes.resolve(file.getKey()).toFile(), file.getValue());
        }
        FileUtils.writeByteArrayToFile(index.toFile(), contents);
    }
}
