package org.pencilmark.rules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.Board;
import org.pencilmark.facts.Layout;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.search.Deadline;

/** The rules in force: the built-in ones and the user's, narrowed to the chosen techniques. Thread-safe. */
public final class RuleSet {
    private static final int MOST_LAYOUTS = 16;

    /** A technique's rule, with its stage's place in {@link #stages} and its agenda group. */
    record Turn(RuleInfo rule, String technique, int stage, String agendaGroup) {}

    private final List<Technique> techniques;
    private final List<Stage> stages = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final Stage constraints;
    private final boolean trusted;
    private final Map<List<Object>, Layout> layouts = new ConcurrentHashMap<>();

    /**
     * What a rule set is made of.
     *
     * @param paths the user's rule files and folders
     * @param cache where their compiled form is kept, or null for the default
     */
    public record Choice(
            List<Path> paths, @Nullable Path cache, List<String> only, List<String> without, List<String> variants) {}

    public RuleSet(Choice choice) {
        RuleModule builtIn = RuleModule.builtIn();
        List<RuleModule> modules = new ArrayList<>(List.of(builtIn));
        if (!choice.paths().isEmpty()) {
            modules.add(new RuleCache(choice.cache())
                    .load(RuleFile.under(choice.paths()), builtIn.index().build()));
        }
        Catalogue catalogue = new Catalogue(modules.stream()
                .flatMap(module -> module.index().rules().stream())
                .toList());
        techniques = catalogue.choose(choice.only(), choice.without());
        Set<String> active = catalogue.constraints(choice.variants());
        Map<RuleModule, List<RuleInfo>> constraintRules = new LinkedHashMap<>();
        for (RuleModule module : modules) {
            addStages(module);
            List<RuleInfo> own = module.index().rules().stream()
                    .filter(rule -> rule.role() == RuleInfo.Role.CONSTRAINT && active.contains(rule.group()))
                    .toList();
            if (!own.isEmpty()) {
                constraintRules.put(module, own);
            }
        }
        constraints = new Stage(constraintRules);
        turns.sort(Comparator.comparingDouble(turn -> turn.rule().cost()));
        trusted = stages.stream().allMatch(Stage::isTrusted);
    }

    /** A stage for each package, except that packages whose rules are all incremental share one. */
    private void addStages(RuleModule module) {
        Set<String> chosen = techniques.stream().map(Technique::name).collect(Collectors.toSet());
        Map<String, List<RuleInfo>> packages = new TreeMap<>();
        for (RuleInfo rule : module.index().rules()) {
            boolean wanted = rule.role() == RuleInfo.Role.TECHNIQUE
                    ? chosen.contains(rule.technique())
                    : rule.role() != RuleInfo.Role.CONSTRAINT;
            if (wanted) {
                packages.computeIfAbsent(rule.packageName(), name -> new ArrayList<>())
                        .add(rule);
            }
        }
        List<RuleInfo> incremental = new ArrayList<>();
        for (List<RuleInfo> rules : packages.values()) {
            if (rules.stream().allMatch(RuleInfo::incremental)) {
                incremental.addAll(rules);
            } else {
                addStage(module, rules);
            }
        }
        addStage(module, incremental);
    }

    private void addStage(RuleModule module, List<RuleInfo> rules) {
        if (rules.stream().allMatch(rule -> rule.role() == RuleInfo.Role.HELPER)) {
            return;
        }
        for (RuleInfo rule : rules) {
            if (rule.role() == RuleInfo.Role.TECHNIQUE) {
                turns.add(new Turn(rule, rule.technique(), stages.size(), Stage.agendaGroup(rule)));
            }
        }
        stages.add(new Stage(Map.of(module, rules)));
    }

    /** The chosen techniques, cheapest first. */
    public List<Technique> techniques() {
        return techniques;
    }

    /** Whether every deduction comes from a built-in rule. */
    public boolean isTrusted() {
        return trusted;
    }

    /** Fires the constraint rules for the puzzle's shape and clues, unless their outcome is remembered. */
    public Layout layoutOf(Puzzle puzzle, Deadline deadline) {
        List<Object> key = List.of(puzzle.shape(), puzzle.clues());
        Layout known = layouts.get(key);
        if (known != null) {
            return known;
        }
        Layout made;
        try (Session session = new Session(constraints, deadline)) {
            made = new Layout(puzzle.shape(), session.fireOnce(Board.blankFacts(puzzle)));
        } catch (RuleFailure failure) {
            throw new PencilmarkException(failure.fault().message(), failure);
        }
        if (layouts.size() >= MOST_LAYOUTS) {
            layouts.clear();
        }
        layouts.put(key, made);
        return made;
    }

    List<Stage> stages() {
        return stages;
    }

    /** Cheapest first. */
    List<Turn> turns() {
        return turns;
    }
}
