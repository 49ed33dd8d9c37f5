package org.pencilmark.rules.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.drools.DroolsLibraries;
import org.pencilmark.rules.lint.MessageKeys;
import org.pencilmark.rules.syntax.SyntaxTree;

/** All the rules that could be put in force: the built-in ones and the user's, compiled. Thread-safe. */
public final class RuleLibrary {

    private final List<RuleFile> files;
    private final @Nullable Path cache;
    private final Map<RuleModule, List<RuleInfo>> modules = new LinkedHashMap<>();

    /** The user's rules, but for those of built-in files that were named as they are. */
    private final List<RuleInfo> own = new ArrayList<>();

    private final Replacements replacements;
    private final RuleCatalogue catalogue;
    private final ConstraintCatalogue constraints;

    /**
     * Compiles the user's files, unless the cache has them. Their rules replace the built-in ones of the same name. A
     * built-in file, named by its path in a checkout of the project, replaces all of its compiled form.
     *
     * @param cache where their compiled form is kept, or null for the default
     */
    public RuleLibrary(List<RuleFile> files, @Nullable Path cache) {
        this.files = files;
        this.cache = cache;
        RuleModule builtIn = RuleModule.builtIn();
        modules.put(builtIn, List.of());
        List<Diagnostic> mistakes = new ArrayList<>();
        for (List<RuleFile> unit : compileUnits()) {
            try {
                RuleModule module = load(unit, builtIn.index().build());
                modules.put(module, module.index().rules());
                own.addAll(module.index().rules());
            } catch (PencilmarkException e) {
                if (e.diagnostics().isEmpty()) {
                    throw e;
                }
                mistakes.addAll(e.diagnostics());
            }
        }
        if (!mistakes.isEmpty()) {
            throw new PencilmarkException(mistakes);
        }
        List<RuleInfo> others = new ArrayList<>(builtIn.index().rules());
        files.forEach(file -> dropIfUnchanged(file, others));
        replacements =
                new Replacements(others, own, rule -> files.stream().anyMatch(file -> file.replaces(rule.file())));
        modules.put(builtIn, replacements.kept());
        if (!files.isEmpty()) {
            replacements.requireDistinctNames(List.of());
        }
        catalogue = new RuleCatalogue(rules(), own, replacements.replacedTechniques());
        constraints = new ConstraintCatalogue(rules(), own);
    }

    /** A built-in file that is named by its path, and was not edited, replaces nothing that the user must know of. */
    private void dropIfUnchanged(RuleFile file, List<RuleInfo> builtIn) {
        builtIn.stream()
                .map(RuleInfo::file)
                .filter(file::replaces)
                .findFirst()
                .filter(label -> RuleModule.builtInText(label).orElseThrow().equals(file.text()))
                .ifPresent(label -> {
                    builtIn.removeIf(rule -> rule.file().equals(label));
                    own.removeIf(rule -> rule.file().equals(file.label()));
                });
    }

    /** What the user should be told about these rules, a line each: above all, which built-in ones they replace. */
    public List<String> notes() {
        if (own.isEmpty()) {
            return List.of();
        }
        return Stream.of(replacements.notes(), catalogue.notes(), constraints.notes())
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the user's rules add to, or replace part of, the constraint that every puzzle of the kind has. */
    public boolean altersOwnConstraint(Kind kind) {
        for (RuleInfo rule : own) {
            if (rule.kind() == kind && Replacements.isKindsOwn(rule)) {
                return true;
            }
        }
        return false;
    }

    /** Whether they replace part of it, so that no built-in rule is sure to be sound. */
    public boolean redefines(Kind kind) {
        return replacements.redefines(kind);
    }

    /**
     * The files that are compiled together. Each is alone, so that saving it recompiles no other; but a jar stays whole, and
     * so does a package whose files may depend on each other.
     */
    private Collection<List<RuleFile>> compileUnits() {
        Set<String> whole = files.stream()
                .filter(file -> file.jar() == null && !RuleCompiler.standsAlone(file.tree()))
                .map(file -> file.tree().packageName())
                .collect(Collectors.toSet());
        Map<Object, List<RuleFile>> units = new LinkedHashMap<>();
        for (RuleFile file : files) {
            String name = file.tree().packageName();
            Object unit = file.jar() != null ? file.jar() : whole.contains(name) ? name : List.of(file.label());
            units.computeIfAbsent(unit, key -> new ArrayList<>()).add(file);
        }
        return units.values();
    }

    private RuleModule load(List<RuleFile> unit, String build) {
        RuleJar jar = unit.get(0).jar();
        Optional<RuleModule> precompiled = jar == null ? Optional.empty() : jar.precompiled(unit, build);
        if (jar != null && precompiled.isEmpty() && !DroolsLibraries.hasCompiler()) {
            throw jar.outdated(build);
        }
        return precompiled.orElseGet(() -> new RuleCache(cache).load(RuleFile.trees(unit), build));
    }

    /** The rules, file by file. */
    public List<RuleInfo> rules() {
        return modules.values().stream().flatMap(List::stream).toList();
    }

    /** The techniques with these names or families, cheapest first. With nothing in {@code only}, all are chosen. */
    public List<Technique> choose(List<String> only, List<String> without) {
        return catalogue.choose(only, without);
    }

    /** Whether some technique has this name, alias or family. */
    public boolean selects(String name) {
        return catalogue.selects(name);
    }

    /** The technique with just this name, if there is one. */
    public List<Technique> techniqueNamed(String name) {
        return choose(List.of(), List.of()).stream()
                .filter(technique -> technique.name().equals(name))
                .toList();
    }

    /** Whether one of the technique's rules needs to know that the puzzle has one solution. */
    public boolean needsUniqueness(Technique technique) {
        return rules().stream()
                .anyMatch(rule -> rule.technique().equals(technique.name())
                        && rule.matches().contains("Unique"));
    }

    /** Whether the file, as a rule's source names it, came with the program. */
    public boolean isBuiltIn(String file) {
        return ownFile(file).isEmpty();
    }

    /** The text of a rule file's examples, wherever the file came from. */
    public Optional<String> examplesOf(String ruleFile) {
        return ownFile(ruleFile)
                .map(RuleFile::examples)
                .orElseGet(() -> RuleModule.builtInText(RuleFile.examplesOf(ruleFile)));
    }

    private Optional<RuleFile> ownFile(String label) {
        return files.stream().filter(file -> file.label().equals(label)).findFirst();
    }

    /** The file that holds a rule. */
    public SyntaxTree fileOf(RuleInfo rule) {
        return ownFile(rule.file())
                .map(RuleFile::tree)
                .orElseGet(() -> SyntaxTree.read(
                        rule.file(), RuleModule.builtInText(rule.file()).orElseThrow()));
    }

    /** The keys of all that the rules can say, file by file. */
    public List<String> messageKeys() {
        Map<String, RuleInfo> byFile = new LinkedHashMap<>();
        rules().forEach(rule -> byFile.putIfAbsent(rule.file(), rule));
        // A user's file may have only functions.
        return Stream.concat(byFile.values().stream().map(this::fileOf), RuleFile.trees(files).stream())
                .flatMap(file -> MessageKeys.of(file).stream())
                .distinct()
                .toList();
    }

    /** The same rules, but for a new text of one file. */
    public RuleLibrary with(SyntaxTree changed) {
        List<RuleFile> all = new ArrayList<>(files);
        all.removeIf(file -> file.label().equals(changed.label()));
        all.add(new RuleFile(
                changed, ownFile(changed.label()).map(RuleFile::jar).orElse(null)));
        return new RuleLibrary(all, cache);
    }

    /** The rules that pass a test, under each module that has any. */
    public Map<RuleModule, List<RuleInfo>> select(Predicate<RuleInfo> wanted) {
        Map<RuleModule, List<RuleInfo>> selected = new LinkedHashMap<>();
        modules.forEach((module, rules) ->
                selected.put(module, rules.stream().filter(wanted).toList()));
        selected.values().removeIf(List::isEmpty);
        return selected;
    }

    public ConstraintCatalogue constraints() {
        return constraints;
    }
}
