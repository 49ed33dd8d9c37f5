package org.pencilmark.author;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Bounds;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.MatchExplainer;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;
import org.pencilmark.solve.Settings;
import org.pencilmark.wording.RuleName;

/** The rules that an author is working on, among all the others. Thread-safe. */
public final class Workbench {
    /** The time allowed for one position, unless another is chosen. */
    public static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String EXAMPLES = ".examples";

    private final Selection selection;
    private final RuleLibrary library;
    private final Bounds bounds;
    private final List<Technique> inForce;
    private final List<RuleUnderTest> known;
    private final Set<String> files = new LinkedHashSet<>();
    private final Map<List<?>, RuleSet> ruleSets = new ConcurrentHashMap<>();

    /**
     * What to work on.
     *
     * @param targets rule files, folders of them, or names of techniques; if there are none, the added rules, or else the
     *     built-in ones
     * @param added further rule files and folders
     */
    public record Selection(
            List<String> targets,
            List<Path> added,
            List<String> only,
            List<String> without,
            List<String> variants,
            Map<String, Integer> bounds,
            Duration timeout) {
        /** Rule files and folders, with nothing else chosen. */
        public static Selection of(List<Path> paths) {
            return new Selection(List.of(), paths, List.of(), List.of(), List.of(), Map.of(), PATIENCE);
        }

        /** The files and folders that hold the author's rules. */
        public List<Path> paths() {
            return Stream.concat(targets.stream().filter(Workbench::isPath).map(Workbench::rulePath), added.stream())
                    .toList();
        }
    }

    /** Compiles the rule files, or throws what is wrong with them. */
    public Workbench(Selection selection) {
        this.selection = selection;
        bounds = Bounds.DEFAULT.with(selection.bounds());
        List<RuleFile> own = RuleFile.under(selection.paths());
        library = new RuleLibrary(own, null);
        inForce = library.choose(selection.only(), selection.without());
        known = RuleUnderTest.of(library.rules());
        selection.targets().forEach(target -> files.addAll(filesOf(target)));
        if (selection.targets().isEmpty()) {
            files.addAll(
                    own.isEmpty() ? library.rules().stream().map(RuleInfo::file).toList() : labels(own));
        }
        Set<String> chosen = new HashSet<>();
        inForce.forEach(technique -> chosen.add(ruleNamed(technique.name()).file()));
        files.removeIf(file -> rulesIn(file).isEmpty()
                || (!chosen.contains(file)
                        && (!selection.only().isEmpty()
                                || testableIn(file).stream().anyMatch(RuleUnderTest::isTechnique))));
        if (files.isEmpty()) {
            throw new PencilmarkException("--only and --without leave none of these rules in force");
        }
    }

    /** The rule files under test. */
    public List<String> files() {
        return List.copyOf(files);
    }

    /** The techniques and contradictions under test. A file of helpers stands for those that its examples name. */
    public List<RuleUnderTest> rulesUnderTest() {
        Set<RuleUnderTest> testable = new LinkedHashSet<>();
        for (String file : files) {
            testable.addAll(testableIn(file));
            if (testableIn(file).isEmpty()) {
                examplesOf(file).forEach(example -> testable.addAll(askedBy(example, file)));
            }
        }
        testable.removeIf(tested -> tested.isTechnique()
                && inForce.stream().noneMatch(technique -> technique.name().equals(tested.name())));
        testable.removeIf(tested -> !selection.variants().isEmpty() && !suitsVariants(tested));
        return List.copyOf(testable);
    }

    /** A variant is for one kind, and under it no puzzle counts as unique. */
    private boolean suitsVariants(RuleUnderTest tested) {
        List<String> names = selection.variants().stream().map(RuleName::slug).toList();
        return library.rules().stream()
                        .filter(rule -> rule.role() == RuleInfo.Role.CONSTRAINT && names.contains(rule.group()))
                        .allMatch(rule -> rule.kind() == tested.kind())
                && !tested.rules().stream().allMatch(rule -> rule.matches().contains("Unique"));
    }

    /** The technique or contradiction with this name or alias. */
    public RuleUnderTest ruleNamed(String name) {
        String slug = RuleName.slug(name);
        for (RuleUnderTest tested : known) {
            if (tested.name().equals(slug)) {
                return tested;
            }
        }
        List<String> meant = library.choose(List.of(name), List.of()).stream()
                .map(Technique::name)
                .toList();
        if (meant.size() > 1) {
            throw new PencilmarkException(Words.quote(name) + " is a family; name one of " + Words.and(meant));
        }
        return ruleNamed(meant.get(0));
    }

    /** Prepares to ask why the subject's rules fire, or do not. */
    public Function<Puzzle, List<MatchExplainer.Explanation>> explainer(RuleUnderTest tested) {
        MatchExplainer explainer = new MatchExplainer(library, tested.rules(), variantsOf(tested), bounds);
        return position -> {
            try {
                return explainer.ask(position, deadline());
            } catch (Deadline.Expired e) {
                throw new PencilmarkException(timeUp(tested));
            }
        };
    }

    /** Where a rule file's examples are kept. */
    public static String examplesFile(String ruleFile) {
        return RuleFile.examplesOf(ruleFile);
    }

    public boolean isBuiltIn(String file) {
        return library.isBuiltIn(file);
    }

    /** The text of a rule file's examples; empty if it has none. */
    public String examplesText(String ruleFile) {
        return library.examplesOf(ruleFile).orElse("");
    }

    /** Reads a rule file's examples, or throws what is wrong with them. */
    public List<Example> examplesOf(String ruleFile) {
        return new ExampleReader(this, ruleFile).read(examplesText(ruleFile));
    }

    /** A file that was likely meant to have this name. */
    Optional<String> nearName(String file) {
        return Stream.of(file.replaceFirst("s$", ""), file + ".txt")
                .filter(near -> Files.exists(Path.of(near)))
                .findFirst();
    }

    List<RuleInfo> rulesIn(String file) {
        return library.rules().stream().filter(rule -> rule.file().equals(file)).toList();
    }

    List<RuleUnderTest> testableIn(String file) {
        return RuleUnderTest.of(rulesIn(file));
    }

    /** Those that the example names, or else those of its rule file. */
    List<RuleUnderTest> askedBy(Example example, String ruleFile) {
        return example.technique().map(name -> List.of(ruleNamed(name))).orElseGet(() -> testableIn(ruleFile));
    }

    /** Unless variants are chosen, a subject is tried under those that all of its examples have. */
    List<String> variantsOf(RuleUnderTest tested) {
        List<Example> examples = selection.variants().isEmpty() ? examplesOf(tested.file()) : List.of();
        List<String> shared = new ArrayList<>(
                examples.isEmpty() ? selection.variants() : examples.get(0).variants());
        examples.forEach(example -> shared.retainAll(example.variants()));
        return variantsOf(tested.file(), shared);
    }

    /** The constraints that the file itself declares, and some more. */
    List<String> variantsOf(String file, List<String> more) {
        Set<String> variants = new TreeSet<>(more);
        rulesIn(file).stream()
                .filter(rule -> rule.role() == RuleInfo.Role.CONSTRAINT)
                .forEach(rule -> variants.add(rule.group()));
        return List.copyOf(variants);
    }

    /** The techniques in force that pass a test. */
    RuleSet rules(Predicate<Technique> wanted, List<String> variants) {
        return ruleSet(inForce.stream().filter(wanted).toList(), variants);
    }

    /** No technique but the subject. */
    RuleSet alone(RuleUnderTest tested, List<String> variants) {
        return ruleSet(library.techniqueNamed(tested.name()), variants);
    }

    Layout layout(Puzzle position, List<String> variants) {
        return ruleSet(List.of(), variants).layoutOf(position, new Deadline(null));
    }

    /** What the subject says about a position. Running out of time is a fault of its own. */
    Conclusions ask(RuleUnderTest tested, RuleSet rules, Puzzle position) {
        try {
            return Conclusions.of(rules, tested.name(), position, deadline());
        } catch (Deadline.Expired e) {
            return new Conclusions(
                    List.of(), List.of(), List.of(new RuleFault(tested.name(), timeUp(tested), Optional.empty())));
        }
    }

    /** The default solver's settings, with no search after the rules. */
    Settings settings() {
        return new Settings(Engine.RULES, Fallback.NONE, Ranking.STEADY, false, selection.timeout(), 0, null);
    }

    Deadline deadline() {
        return new Deadline(selection.timeout());
    }

    private String timeUp(RuleUnderTest tested) {
        return tested.source() + ": " + Words.quote(tested.name()) + " took more than "
                + selection.timeout().toMillis() / 1000.0
                + " seconds over one position; narrow its first conditions, or allow more with --timeout";
    }

    private RuleSet ruleSet(List<Technique> techniques, List<String> variants) {
        return ruleSets.computeIfAbsent(
                List.of(techniques, variants), key -> new RuleSet(library, techniques, variants, bounds));
    }

    private List<String> filesOf(String target) {
        if (isPath(target)) {
            return labels(RuleFile.under(List.of(rulePath(target))));
        }
        return known.stream().anyMatch(tested -> tested.name().equals(RuleName.slug(target)) && !tested.isTechnique())
                ? List.of(ruleNamed(target).file())
                : library.choose(List.of(target), List.of()).stream()
                        .map(technique -> ruleNamed(technique.name()).file())
                        .toList();
    }

    private static List<String> labels(List<RuleFile> files) {
        return files.stream().map(RuleFile::label).toList();
    }

    /** A bare word is a technique's name, unless a file or folder has it. */
    public static boolean isPath(String target) {
        return !target.matches("[\\w+ -]+") || Files.exists(rulePath(target));
    }

    private static Path rulePath(String target) {
        boolean bare = target.matches("[\\w+ -]+") && !Files.exists(Path.of(target));
        return Path.of(bare ? target + ".drl" : target.replaceFirst(Pattern.quote(EXAMPLES) + "$", ".drl"));
    }
}
