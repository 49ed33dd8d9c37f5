package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.pack.RuleLibrary;

/** The rules in force for one kind, sorted into the stages that share a session, and the turns that the techniques take. Immutable. */
final class Schedule {
    /** A technique's rule, with its stage's place in {@link #stages} and its agenda group. */
    record Turn(RuleInfo rule, String technique, int stage, String agendaGroup, List<String> needs) {}

    private final Set<String> chosen;
    private final List<RuleGroup> stages = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final Map<String, List<Integer>> suppliersByType = new HashMap<>();

    /** The user's rules that derive shared facts. */
    private final List<RuleInfo> suppliers;

    Schedule(RuleLibrary library, List<Technique> techniques, Kind kind) {
        chosen = techniques.stream().map(Technique::name).collect(Collectors.toSet());
        library.modules()
                .forEach((module, rules) -> addStages(
                        module,
                        rules.stream().filter(rule -> rule.kind() == kind).toList()));
        suppliers = stages.stream()
                .filter(stage -> !stage.isTrusted())
                .flatMap(stage -> stage.rules().stream())
                .filter(rule -> !rule.derives().isEmpty())
                .toList();
        turns.sort(Comparator.comparingDouble(turn -> turn.rule().cost()));
    }

    /** A stage for each package, except that those that are consulted at every step share one, if their rules are all incremental. */
    private void addStages(RuleModule module, List<RuleInfo> all) {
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
            if (RuleGroup.isBusy(rules)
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
                        .computeIfAbsent(rule.file() + rule.leastConsumerCost(), key -> new ArrayList<>())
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
            stages.add(new RuleGroup(Map.of(module, own)));
        }
    }

    private void addStage(RuleModule module, List<RuleInfo> rules) {
        if (rules.stream().allMatch(rule -> rule.role() == RuleInfo.Role.HELPER)) {
            return;
        }
        for (RuleInfo rule : rules) {
            if (rule.role() == RuleInfo.Role.TECHNIQUE) {
                turns.add(new Turn(rule, rule.technique(), stages.size(), RuleGroup.agendaGroup(rule), rule.needs()));
            }
        }
        stages.add(new RuleGroup(Map.of(module, rules)));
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
        return suppliers.isEmpty() || rule.matches().stream().noneMatch(SuppliedFacts::isDerived)
                ? ""
                : "; the fault may lie in the facts from "
                        + Words.or(suppliers.stream().map(RuleInfo::source).toList());
    }

    /** The stages that derive a type of fact, by their place in {@link #stages}. */
    List<Integer> suppliersOf(String type) {
        return suppliersByType.getOrDefault(type, List.of());
    }

    List<RuleGroup> stages() {
        return stages;
    }

    /** Cheapest first. */
    List<Turn> turns() {
        return turns;
    }
}
