package org.pencilmark.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.Board;
import org.pencilmark.facts.Bounds;
import org.pencilmark.facts.Layout;
import org.pencilmark.facts.Unique;
import org.pencilmark.facts.Variant;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.search.Deadline;

/** The rules in force: the built-in ones and the user's, narrowed to the chosen techniques. Thread-safe. */
public final class RuleSet {
    private static final int MOST_LAYOUTS = 16;

    /** Above this side, proving that a puzzle has one solution can take minutes. */
    private static final int LONGEST_PROOF = 16;

    /** A technique's rule, with its stage's place in {@link #stages} and its agenda group. */
    record Turn(RuleInfo rule, String technique, int stage, String agendaGroup, List<String> needs) {}

    private final List<Technique> techniques;
    private final List<Stage> stages;
    private final List<Turn> turns;
    private final Library library;
    private final Set<String> variants;
    private final Map<Set<String>, Stage> constraints;
    private final Bounds bounds;

    private final Map<String, List<Integer>> suppliersByType;

    /** The user's rules that derive shared facts. */
    private final List<RuleInfo> suppliers;

    private final Map<List<Object>, Layout> layouts;
    private final @Nullable Observer observer;

    /** Puts some of a library's techniques in force, with the houses and the named constraints. */
    public RuleSet(Library library, List<Technique> techniques, List<String> variants, Bounds bounds) {
        this.techniques = techniques;
        this.bounds = bounds;
        stages = new ArrayList<>();
        turns = new ArrayList<>();
        layouts = new ConcurrentHashMap<>();
        observer = null;
        suppliersByType = new HashMap<>();
        this.library = library;
        this.variants = library.constraints(variants);
        constraints = new ConcurrentHashMap<>();
        library.modules().forEach(this::addStages);
        suppliers = stages.stream()
                .filter(stage -> !stage.isTrusted())
                .flatMap(stage -> stage.rules().stream())
                .filter(rule -> !rule.derives().isEmpty())
                .toList();
        turns.sort(Comparator.comparingDouble(turn -> turn.rule().cost()));
    }

    private RuleSet(RuleSet same, Observer observer) {
        techniques = same.techniques;
        stages = same.stages;
        turns = same.turns;
        bounds = same.bounds;
        library = same.library;
        variants = same.variants;
        suppliersByType = same.suppliersByType;
        suppliers = same.suppliers;
        constraints = same.constraints;
        layouts = same.layouts;
        this.observer = observer;
    }

    /** The same rules, with their work added up. */
    public RuleSet meteredBy(Meter meter) {
        return observedBy(meter.observer());
    }

    RuleSet observedBy(Observer watcher) {
        return new RuleSet(this, watcher);
    }

    /** A stage for each package, except that those that are consulted at every step share one, if their rules are all incremental. */
    private void addStages(RuleModule module, List<RuleInfo> all) {
        Set<String> chosen = techniques.stream().map(Technique::name).collect(Collectors.toSet());
        Map<String, List<RuleInfo>> packages = new TreeMap<>();
        for (RuleInfo rule : all) {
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
            addSuppliers(module, rules);
            if (Stage.isBusy(rules)
                    && rules.stream()
                            .allMatch(rule -> rule.incremental() && rule.needs().isEmpty())) {
                incremental.addAll(rules);
            } else {
                addStage(module, rules);
            }
        }
        addStage(module, incremental);
    }

    /** Moves the helpers that derive shared facts to stages of their own, file by file, with the package's other helpers. */
    private void addSuppliers(RuleModule module, List<RuleInfo> rules) {
        Map<String, List<RuleInfo>> suppliers = new LinkedHashMap<>();
        for (RuleInfo rule : rules) {
            if (!rule.derives().isEmpty()) {
                suppliers
                        .computeIfAbsent(rule.file() + rule.dear(), key -> new ArrayList<>())
                        .add(rule);
            }
        }
        rules.removeIf(rule -> !rule.derives().isEmpty());
        for (List<RuleInfo> own : suppliers.values()) {
            rules.stream().filter(rule -> rule.role() == RuleInfo.Role.HELPER).forEach(own::add);
            own.stream()
                    .flatMap(rule -> rule.derives().stream())
                    .distinct()
                    .forEach(type -> suppliersByType
                            .computeIfAbsent(type, key -> new ArrayList<>())
                            .add(stages.size()));
            stages.add(new Stage(Map.of(module, own)));
        }
    }

    private void addStage(RuleModule module, List<RuleInfo> rules) {
        if (rules.stream().allMatch(rule -> rule.role() == RuleInfo.Role.HELPER)) {
            return;
        }
        for (RuleInfo rule : rules) {
            if (rule.role() == RuleInfo.Role.TECHNIQUE) {
                turns.add(new Turn(rule, rule.technique(), stages.size(), Stage.agendaGroup(rule), rule.needs()));
            }
        }
        stages.add(new Stage(Map.of(module, rules)));
    }

    /** The chosen techniques, cheapest first. */
    public List<Technique> techniques() {
        return techniques;
    }

    /** Whether no constraint is in force but the rows, columns and boxes. */
    public boolean isPlain(Puzzle puzzle) {
        return variants.size() == 1 && puzzle.clues().isEmpty();
    }

    /** A clue turns on the constraint that has its name. One with no cells is there for nothing else, so that must exist. */
    private Stage constraintsOf(Puzzle puzzle) {
        Set<String> active = new HashSet<>(variants);
        for (Puzzle.ExtraClue clue : puzzle.clues()) {
            active.addAll(
                    clue.cells().isEmpty() && clue.value() == 0
                            ? library.constraints(List.of(clue.name()))
                            : Set.of(clue.name()));
        }
        return constraints.computeIfAbsent(active, names -> {
            Map<RuleModule, List<RuleInfo>> chosen = new LinkedHashMap<>();
            library.modules()
                    .forEach((module, rules) -> chosen.put(
                            module,
                            rules.stream()
                                    .filter(rule ->
                                            rule.role() == RuleInfo.Role.CONSTRAINT && names.contains(rule.group()))
                                    .toList()));
            chosen.values().removeIf(List::isEmpty);
            return new Stage(chosen);
        });
    }

    /** The rules that are consulted about positions. */
    public List<RuleInfo> rules() {
        return stages.stream().flatMap(stage -> stage.rules().stream()).toList();
    }

    /** Fires the constraint rules for the puzzle's shape and clues, unless their outcome is remembered. */
    public Layout layoutOf(Puzzle puzzle, Deadline deadline) {
        List<Object> key = List.of(puzzle.shape(), puzzle.clues());
        Layout known = layouts.get(key);
        if (known != null) {
            return known;
        }
        Layout made;
        try (Session session = new Session(constraintsOf(puzzle), deadline, null)) {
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

    /** The facts that a position is described by: the board's, and those that the loop would tell the rules. */
    public List<Object> facts(Puzzle puzzle, Deadline deadline) {
        Layout layout = layoutOf(puzzle, deadline);
        List<Object> facts = new ArrayList<>(new Board(layout, puzzle).facts());
        Referee referee = new Referee(layout, puzzle, deadline);
        Supplies.TOLD.forEach(type -> facts.addAll(told(type.getSimpleName(), referee)));
        return facts;
    }

    /** Whether a stage's claims rest on built-in rules alone. A user's false link would mislead a built-in chain. */
    boolean isTrusted(int stage) {
        return stages.get(stage).isTrusted()
                && (suppliers.isEmpty()
                        || stages.get(stage).rules().stream()
                                .allMatch(rule -> suspects(rule).isEmpty()));
    }

    /** The end of a message that names the user's rules whose facts a rule may have used; empty if there are none. */
    String suspects(RuleInfo rule) {
        return suppliers.isEmpty() || rule.matches().stream().noneMatch(Supplies::isDerived)
                ? ""
                : "; the fault may lie in the facts from "
                        + Words.or(suppliers.stream().map(RuleInfo::source).toList());
    }

    /** The fact of one of the {@link Supplies#TOLD} types, if it holds for the referee's puzzle. */
    List<Object> told(String type, Referee referee) {
        Puzzle puzzle = referee.puzzle();
        return switch (type) {
            case "Variant" -> isPlain(puzzle) ? List.of() : List.of(new Variant());
            case "Unique" ->
                puzzle.shape().side() <= Math.max(LONGEST_PROOF, bounds.side()) && isPlain(puzzle) && referee.isUnique()
                        ? List.of(new Unique())
                        : List.of();
            default -> List.of(bounds);
        };
    }

    Bounds bounds() {
        return bounds;
    }

    @Nullable
    Observer observer() {
        return observer;
    }

    /** The stages that derive a type of fact, by their place in {@link #stages}. */
    List<Integer> suppliersOf(String type) {
        return suppliersByType.getOrDefault(type, List.of());
    }

    List<Stage> stages() {
        return stages;
    }

    /** Cheapest first. */
    List<Turn> turns() {
        return turns;
    }
}
