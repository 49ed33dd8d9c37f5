package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.compile.RuleModule;

/** The rules in force for one kind and some clues: the groups that share a session, and the turns that the techniques take. Immutable. */
final class Schedule {
    /** A technique's rule as it is consulted in order of cost, with what the solving loop would otherwise work out at every step. */
    record Turn(RuleInfo rule, String technique, RuleGroup group, String agendaGroup, List<String> needs) {}

    final List<RuleGroup> groups = new ArrayList<>();

    final List<RuleGroup> findingContradictions;

    /** Cheapest first. */
    final List<Turn> turns = new ArrayList<>();

    private final Map<String, Set<RuleGroup>> suppliersByType = new HashMap<>();

    /** The sources of the user's helpers that may insert derived facts. */
    private final List<String> userExporters = new ArrayList<>();

    private final Set<String> clues;
    private final boolean trustsBuiltIn;
    private final Schedules source;

    /**
     * Puts rules into groups.
     *
     * @param clues those that the puzzles have; a technique whose {@code @clue} names none of them gets no turn
     * @param trustsBuiltIn whether the built-in rules are sure to be sound
     */
    Schedule(Map<RuleModule, List<RuleInfo>> rules, Set<String> clues, boolean trustsBuiltIn, Schedules source) {
        this.clues = clues;
        this.trustsBuiltIn = trustsBuiltIn;
        this.source = source;
        rules.forEach(this::addGroups);
        findingContradictions =
                groups.stream().filter(group -> group.findsContradictions).toList();
        turns.sort(Comparator.comparingDouble(turn -> turn.rule().cost()));
    }

    /**
     * A group for each package. If it has only incremental techniques, those that collect get another, since their session
     * cannot be kept, and so do those that need fewer facts. The packages that are consulted at every step share one, if they
     * are incremental.
     */
    private void addGroups(RuleModule module, List<RuleInfo> all) {
        Map<String, List<RuleInfo>> packages = new TreeMap<>();
        all.forEach(rule -> packages.computeIfAbsent(rule.packageName(), name -> new ArrayList<>())
                .add(rule));
        List<RuleInfo> shared = new ArrayList<>();
        for (List<RuleInfo> rules : packages.values()) {
            addSuppliers(module, rules);
            rules.removeIf(rule -> rule.role() == RuleInfo.Role.HELPER && !rule.local());
            if (RuleGroup.areConsultedAtEveryStep(rules)
                    && rules.stream()
                            .allMatch(rule -> rule.incremental()
                                    && rule.needs().isEmpty()
                                    && rule.clues().isEmpty())) {
                shared.addAll(rules);
            } else if (rules.stream()
                    .allMatch(rule ->
                            rule.role() == RuleInfo.Role.TECHNIQUE && (module.isBuiltIn() || rule.incremental()))) {
                Map<List<Boolean>, List<RuleInfo>> alike = new LinkedHashMap<>();
                for (RuleInfo rule : rules) {
                    alike.computeIfAbsent(List.of(rule.collects(), rule.oneDigit()), key -> new ArrayList<>())
                            .add(rule);
                }
                alike.values().forEach(part -> addGroup(module, part));
            } else {
                addGroup(module, rules);
            }
        }
        addGroup(module, shared);
    }

    /** The helpers that may insert derived facts get groups of their own, file by file, with the package's local helpers. */
    private void addSuppliers(RuleModule module, List<RuleInfo> rules) {
        Map<String, List<RuleInfo>> byFile = rules.stream()
                .filter(rule -> !rule.derives().isEmpty())
                .collect(Collectors.groupingBy(
                        rule -> rule.file() + rule.leastConsumerCost(), LinkedHashMap::new, Collectors.toList()));
        for (List<RuleInfo> exporters : byFile.values()) {
            List<RuleInfo> members = new ArrayList<>(exporters);
            rules.stream()
                    .filter(rule -> rule.local() && !exporters.contains(rule))
                    .forEach(members::add);
            RuleGroup supplier = source.group(module, members, exporters);
            groups.add(supplier);
            for (RuleInfo rule : exporters) {
                for (String type : rule.derives()) {
                    suppliersByType
                            .computeIfAbsent(type, key -> new LinkedHashSet<>())
                            .add(supplier);
                }
                if (!module.isBuiltIn()) {
                    userExporters.add(rule.source());
                }
            }
        }
    }

    private void addGroup(RuleModule module, List<RuleInfo> rules) {
        if (rules.stream().allMatch(rule -> rule.role() == RuleInfo.Role.HELPER || !rule.appliesUnder(clues))) {
            return;
        }
        RuleGroup group = source.group(module, rules, List.of());
        groups.add(group);
        for (RuleInfo rule : rules) {
            if (rule.role() == RuleInfo.Role.TECHNIQUE && rule.appliesUnder(clues)) {
                turns.add(new Turn(rule, rule.technique(), group, RuleGroup.agendaGroup(rule), rule.needs()));
            }
        }
    }

    /** The rules that are consulted. */
    List<RuleInfo> rules() {
        return groups.stream()
                .flatMap(group -> group.rules.stream())
                .filter(rule -> rule.appliesUnder(clues))
                .toList();
    }

    /** Whether a group's conclusions rest on built-in rules alone. A user's false link would mislead a built-in chain. */
    boolean isTrusted(RuleGroup group) {
        return group.builtIn
                && trustsBuiltIn
                && (userExporters.isEmpty()
                        || group.rules.stream().allMatch(rule -> suspects(rule).isEmpty()));
    }

    /** The end of a message that names the user's rules whose facts a rule may have used; empty if there are none. */
    String suspects(RuleInfo rule) {
        return userExporters.isEmpty() || rule.matches().stream().noneMatch(SuppliedFacts::isDerived)
                ? ""
                : "; the fault may lie in the facts from " + Words.or(userExporters);
    }

    /** The groups that may derive a type of fact. */
    Set<RuleGroup> suppliersOf(String type) {
        return suppliersByType.getOrDefault(type, Set.of());
    }
}
