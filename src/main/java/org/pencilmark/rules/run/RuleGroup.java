package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.SuppliedFacts;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.drools.RuleBases;
import org.pencilmark.rules.drools.SessionPool;

/**
 * Rules that share a session. The rule base is built when a puzzle first needs it, so an expensive technique costs an
 * easy puzzle nothing. Each technique's rule has an agenda group of its own; the other rules are in the main group.
 */
final class RuleGroup {
    /** The cost of the cheapest built-in techniques, which are consulted at every step. */
    static final double CHEAPEST_COST = 1;

    /** The agenda group of the rules that are not techniques. */
    static final String MAIN = "MAIN";

    final List<RuleInfo> rules;

    /** Its helpers whose derived facts are passed on to other groups. A group that has any is a supplier. */
    final List<RuleInfo> exporters;

    final boolean builtIn;

    /** Whether one session can follow a puzzle from step to step, as the built-in rules are all written to. */
    final boolean incremental;

    /** Whether one of its rules gathers facts. */
    final boolean collects;

    /** Whether all of its rules say {@code @oneDigit}. */
    final boolean oneDigit;

    final boolean consultedAtEveryStep;

    /** Whether it is just one built-in constraint: the kind's own, which has no clues to reason with. */
    final boolean isPlainConstraint;

    final boolean hasMainGroup;
    final boolean findsContradictions;

    /** The supplied types of fact that its rules match before any technique has a turn. */
    final List<String> mainGroupNeeds = new ArrayList<>();

    /** The supplied types of fact that every one of its rules matches. */
    final List<String> neededByAll = new ArrayList<>();

    /** The cost of its cheapest technique; or, for a supplier, the least cost of a rule that gets its facts. */
    final double leastCost;

    private final Map<RuleModule, List<RuleInfo>> modules;
    private final IdentityHashMap<Rule, RuleInfo> byCompiledRule = new IdentityHashMap<>();
    private volatile @Nullable SessionPool sessions;

    RuleGroup(Map<RuleModule, List<RuleInfo>> modules, List<RuleInfo> exporters) {
        this.modules = modules;
        this.exporters = exporters;
        rules = modules.values().stream().flatMap(List::stream).toList();
        builtIn = modules.keySet().stream().allMatch(RuleModule::isBuiltIn);
        collects = rules.stream().anyMatch(RuleInfo::collects);
        oneDigit = rules.stream().allMatch(RuleInfo::oneDigit);
        consultedAtEveryStep = areConsultedAtEveryStep(rules);
        isPlainConstraint = builtIn
                && rules.stream()
                        .allMatch(rule -> rule.group().equals(rules.get(0).group()));
        hasMainGroup = rules.stream().anyMatch(rule -> rule.role() != RuleInfo.Role.TECHNIQUE);
        findsContradictions = rules.stream().anyMatch(rule -> rule.role() == RuleInfo.Role.CONTRADICTION);
        Set<String> matches = new HashSet<>();
        neededByAll.addAll(rules.isEmpty() ? List.of() : rules.get(0).needs());
        for (RuleInfo rule : rules) {
            neededByAll.retainAll(rule.matches());
            matches.addAll(rule.matches());
            if (rule.role() != RuleInfo.Role.TECHNIQUE) {
                mainGroupNeeds.addAll(rule.needs());
            }
        }
        // What a helper inserts for its own session is never taken back, and Drools can loop for ever when the facts on
        // both sides of a collect change at once.
        incremental = rules.stream()
                .allMatch(rule -> (builtIn || rule.incremental())
                        && !rule.local()
                        && Collections.disjoint(rule.derives(), matches)
                        && !rule.collects());
        leastCost = rules.stream()
                .filter(rule -> rule.role() == RuleInfo.Role.TECHNIQUE)
                .mapToDouble(RuleInfo::cost)
                .min()
                .orElseGet(() -> (exporters.isEmpty() ? rules : exporters)
                        .stream().mapToDouble(RuleInfo::leastConsumerCost).max().orElse(0));
    }

    static String agendaGroup(RuleInfo rule) {
        return rule.role() == RuleInfo.Role.TECHNIQUE ? rule.source() + rule.name() : MAIN;
    }

    static boolean areConsultedAtEveryStep(List<RuleInfo> rules) {
        return rules.stream().anyMatch(rule -> rule.role() != RuleInfo.Role.HELPER && rule.cost() <= CHEAPEST_COST);
    }

    /** For a profile, such as "fish": the last word of each of its packages, or a supplier's file. */
    String name() {
        if (!exporters.isEmpty()) {
            return FilenameUtils.getName(exporters.get(0).file());
        }
        return rules.stream()
                .map(rule -> rule.packageName().substring(rule.packageName().lastIndexOf('.') + 1))
                .map(name -> name.equals(DroolsCompiler.DEFAULT_PACKAGE) ? "your rules" : name)
                .distinct()
                .collect(Collectors.joining(", "));
    }

    RuleInfo ruleOf(Match match) {
        return Objects.requireNonNull(byCompiledRule.get(match.getRule()));
    }

    /** Takes no lock once the rule base is built. */
    SessionPool sessions() {
        SessionPool built = sessions;
        return built != null ? built : build();
    }

    /** The types of derived fact that none of its own rules may insert. */
    private List<Class<?>> onlySupplied() {
        List<Class<?>> types = new ArrayList<>(SuppliedFacts.DERIVED);
        rules.forEach(rule -> types.removeIf(type -> rule.derives().contains(type.getSimpleName())));
        return types;
    }

    private synchronized SessionPool build() {
        if (sessions == null) {
            Map<Class<?>, Map<String, String>> models = new LinkedHashMap<>();
            modules.forEach((module, own) -> {
                for (RuleInfo rule : own.stream()
                        .sorted(Comparator.comparing(RuleInfo::packageName))
                        .toList()) {
                    models.computeIfAbsent(module.model(rule.packageName()), model -> new HashMap<>())
                            .put(rule.name(), agendaGroup(rule));
                }
            });
            RuleModule widest = Collections.min(modules.keySet(), Comparator.comparing(RuleModule::isBuiltIn));
            boolean keepsFacts =
                    rules.stream().anyMatch(rule -> rule.role() == RuleInfo.Role.CONSTRAINT || rule.local());
            KieBase built =
                    RuleBases.build(widest.loader(), models, keepsFacts, keepsFacts ? List.of() : onlySupplied());
            rules.forEach(rule -> byCompiledRule.putIfAbsent(built.getRule(rule.packageName(), rule.name()), rule));
            sessions = new SessionPool(built, !builtIn);
        }
        return sessions;
    }
}
