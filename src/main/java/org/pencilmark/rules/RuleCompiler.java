package org.pencilmark.rules;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.compiler.kie.builder.impl.KieBuilderImpl;
import org.drools.model.codegen.ExecutableModelProject;
import org.drools.modelcompiler.CanonicalKieModule;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;
import org.pencilmark.facts.RuleName;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** Compiles rule files into the files of a KJAR, with a {@link RuleIndex} among them. */
final class RuleCompiler {
    private static final String RESOURCES = "src/main/resources/";

    private final KieServices services = KieServices.get();
    private final ReleaseId id;
    private final @Nullable String kmodule;

    /** An error from Drools; the line is 0 unless it is one of a rule file. */
    private record Complaint(String text, int line) {}

    private record Outcome(Map<String, byte[]> files, List<Complaint> complaints) {}

    /**
     * Prepares to make one KJAR.
     *
     * @param coordinates its group:artifact:version
     * @param kmodule its kmodule.xml, or null for one rule base of everything
     */
    RuleCompiler(String coordinates, @Nullable String kmodule) {
        String[] parts = coordinates.split(":", -1);
        id = services.newReleaseId(parts[0], parts[1], parts[2]);
        this.kmodule = kmodule;
    }

    /** Compiles the files, or throws what is wrong with them. */
    Map<String, byte[]> compile(List<RuleFile> files, String build) {
        Problems problems = new Problems();
        List<RuleInfo> rules = new ArrayList<>();
        Map<String, RuleFile> byPath = new LinkedHashMap<>();
        for (RuleFile file : files) {
            List<RuleInfo> own = new RuleHeaders(file, problems).read();
            rules.addAll(own);
            String stem = (own.isEmpty() ? "" : own.get(0).packageName().replace('.', '/') + "/")
                    + RuleName.slug(file.label().replaceAll(".*[/\\\\]|\\.drl$", ""));
            byPath.put(stem + (byPath.containsKey(stem + ".drl") ? "_" + byPath.size() : "") + ".drl", file);
        }
        Catalogue.checkNames(rules, problems);
        problems.throwIfAny();
        if (rules.isEmpty()) {
            throw new PencilmarkException(files.get(0).label() + ": there is no rule in this file");
        }
        Outcome outcome = build(byPath);
        blame(outcome.complaints(), byPath, problems);
        problems.throwIfAny();

        Map<String, byte[]> output = outcome.files();
        byte[] listing = Objects.requireNonNull(output.get(CanonicalKieModule.getModelFileWithGAV(id)));
        List<String> models = new String(listing, StandardCharsets.UTF_8)
                .lines()
                .skip(1)
                .sorted()
                .toList();
        rules.stream()
                .filter(rule -> models.stream().noneMatch(model -> model.startsWith(rule.packageName() + ".Rules")))
                .forEach(rule ->
                        problems.add(rule.source(), "add " + rule.packageName() + " to a kbase in kmodule.xml"));
        problems.throwIfAny();
        output.put(RuleIndex.PATH, new RuleIndex(build, models, rules).toBytes());
        return output;
    }

    /** Drools seldom says which file is at fault, so each is compiled alone to see which one repeats the complaint. */
    private void blame(List<Complaint> complaints, Map<String, RuleFile> byPath, Problems problems) {
        Set<String> unplaced =
                complaints.stream().map(Complaint::text).collect(Collectors.toCollection(LinkedHashSet::new));
        byPath.forEach((path, file) -> {
            if (!unplaced.isEmpty()) {
                for (Complaint own : byPath.size() == 1
                        ? complaints
                        : build(Map.of(path, file)).complaints()) {
                    if (unplaced.remove(own.text())) {
                        problems.addFromDrools(file, own.line(), own.text());
                    }
                }
            }
        });
        String all = Words.or(byPath.values().stream().map(RuleFile::label).toList());
        unplaced.forEach(text -> problems.addFromDrools(new RuleFile(all, ""), 0, text));
    }

    /** The generated pom would hide the real one, and a class in Drools' own package another KJAR's. */
    private static boolean isKept(String name) {
        return !name.endsWith(".java") && !name.endsWith("pom.xml") && !name.startsWith("org/drools/");
    }

    private Outcome build(Map<String, RuleFile> byPath) {
        KieFileSystem sources = services.newKieFileSystem().generateAndWritePomXML(id);
        if (kmodule != null) {
            sources.writeKModuleXML(kmodule);
        }
        byPath.forEach((path, file) -> sources.write(
                RESOURCES + path,
                services.getResources().newByteArrayResource(file.text().getBytes(StandardCharsets.UTF_8), "UTF-8")));
        KieBuilder builder = services.newKieBuilder(sources, RuleCompiler.class.getClassLoader());
        try {
            builder.buildAll(ExecutableModelProject.class);
        } catch (RuntimeException | StackOverflowError e) {
            return new Outcome(
                    Map.of(),
                    List.of(new Complaint(Objects.toString(e.getMessage(), "Drools cannot compile this"), 0)));
        } finally {
            services.getRepository().removeKieModule(id);
        }
        List<Complaint> complaints = builder.getResults().getMessages(Message.Level.ERROR).stream()
                .filter(error -> !error.getText().startsWith("Java source of"))
                .map(error -> new Complaint(
                        error.getText(), String.valueOf(error.getPath()).endsWith(".drl") ? error.getLine() : 0))
                .toList();
        Map<String, byte[]> files = new TreeMap<>();
        if (complaints.isEmpty()) {
            InternalKieModule module = (InternalKieModule) ((KieBuilderImpl) builder).getKieModuleIgnoringErrors();
            module.getFileNames().stream()
                    .filter(RuleCompiler::isKept)
                    .forEach(name -> files.put(name, module.getBytes(name)));
        }
        return new Outcome(files, complaints);
    }
}
