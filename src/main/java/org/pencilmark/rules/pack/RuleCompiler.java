package org.pencilmark.rules.pack;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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
import org.pencilmark.rules.RuleInfo;

/** Compiles rule files into the files of a KJAR, with a {@link RuleIndex} among them. */
final class RuleCompiler {
    private static final String RESOURCES = "src/main/resources/";

    private final KieServices services = KieServices.get();
    private final ReleaseId id;
    private final @Nullable String kmodule;

    private record Outcome(Map<String, byte[]> files, List<DroolsMessage> complaints) {}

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
        Problems problems = new Problems(files);
        Diagnosis diagnosis = new Diagnosis(files, problems);
        List<RuleInfo> rules = new ArrayList<>();
        List<String> paths = new ArrayList<>();
        for (RuleFile file : files) {
            List<RuleInfo> own = new RuleHeaders(file, problems).read(diagnosis);
            rules.addAll(own);
            String stem = (own.isEmpty() ? "" : own.get(0).packageName().replace('.', '/') + "/")
                    + RuleName.slug(file.label().replaceAll(".*[/\\\\]|\\.drl$", ""));
            paths.add(stem + (paths.contains(stem + ".drl") ? "_" + paths.size() : "") + ".drl");
        }
        RuleCatalogue.checkNames(rules, problems);
        diagnosis.reportSilentMistakes();
        problems.throwIfAny();
        if (rules.isEmpty()) {
            problems.add(files.get(0).at(0), "there is no rule in this file");
            problems.throwIfAny();
        }
        Outcome outcome = build(paths, files);
        diagnosis.explain(outcome.complaints(), others -> build(paths, others).complaints());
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

    /**
     * The generated pom would hide the real one, and a class in Drools' own package another KJAR's. With the list of class
     * names, a container that can define classes would never look for them on the class path.
     */
    private static boolean isKept(String name) {
        return !name.endsWith(".java")
                && !name.endsWith("pom.xml")
                && !name.endsWith("/generated-class-names")
                && !name.startsWith("org/drools/");
    }

    private Outcome build(List<String> paths, List<RuleFile> texts) {
        KieFileSystem sources = services.newKieFileSystem().generateAndWritePomXML(id);
        if (kmodule != null) {
            sources.writeKModuleXML(kmodule);
        }
        for (int i = 0; i < paths.size(); i++) {
            byte[] text = texts.get(i).text().getBytes(StandardCharsets.UTF_8);
            sources.write(RESOURCES + paths.get(i), services.getResources().newByteArrayResource(text, "UTF-8"));
        }
        KieBuilder builder = services.newKieBuilder(sources, RuleCompiler.class.getClassLoader());
        try {
            builder.buildAll(ExecutableModelProject.class);
        } catch (RuntimeException | StackOverflowError e) {
            return new Outcome(
                    Map.of(),
                    List.of(new DroolsMessage(Objects.toString(e.getMessage(), "Drools cannot compile this"), 0)));
        } finally {
            services.getRepository().removeKieModule(id);
        }
        List<DroolsMessage> complaints = builder.getResults().getMessages(Message.Level.ERROR).stream()
                .filter(error -> !error.getText().startsWith("Java source of"))
                .map(error -> new DroolsMessage(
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
