package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Choice;
import org.pencilmark.facts.Part;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.drools.RuleBases;

/**
 * Rules that share a session. The rule base is built when a puzzle first needs it, so a dear technique costs an easy
 * puzzle nothing. Each technique's rule has an agenda group of its own; the other rules are in the main group.
 */
final class RuleGroup {
    private static final String MAIN_GROUP = "MAIN";

    /** The cost of the cheapest built-in technique. */
    private static final double FIRST_COST = 1;

    private final Map<RuleModule, List<RuleInfo>> modules;
    private final List<RuleInfo> rules;
    private final boolean trusted;
    private final boolean incremental;
    private final boolean busy;
    private final boolean hasMainGroup;
    private final boolean findsContradictions;
    private final List<String> helpersNeed = new ArrayList<>();
    private final double leastCost;
    private final Set<String> derives = new HashSet<>();
    private final Set<String> matches = new HashSet<>();
    private volatile @Nullable KieBase base;

    RuleGroup(Map<RuleModule, List<RuleInfo>> modules) {
        this.modules = modules;
        rules = modules.values().stream().flatMap(List::stream).toList();
        trusted = modules.keySet().stream().allMatch(RuleModule::isBuiltIn);
        busy = isBusy(rules);
        hasMainGroup = rules.stream().anyMatch(rule -> rule.role() != RuleInfo.Role.TECHNIQUE);
        findsContradictions = rules.stream().anyMatch(rule -> rule.role() == RuleInfo.Role.CONTRADICTION);
        for (RuleInfo rule : rules) {
            matches.addAll(rule.matches());
            derives.addAll(rule.derives());
            if (rule.role() != RuleInfo.Role.TECHNIQUE) {
                helpersNeed.addAll(rule.needs());
            }
        }
        // What a helper inserts for its own session is never taken back, and Drools can loop for ever when the facts on
        // both sides of a collect change at once.
        incremental = Collections.disjoint(derives, matches)
                && rules.stream().noneMatch(RuleInfo::collects)
                && rules.stream()
                        .allMatch(rule -> (trusted || rule.incremental())
                                && (rule.role() != RuleInfo.Role.HELPER
                                        || !rule.derives().isEmpty()));
        leastCost = rules.stream()
                .filter(rule -> rule.role() == RuleInfo.Role.TECHNIQUE)
                .mapToDouble(RuleInfo::cost)
                .min()
                .orElseGet(() -> rules.stream()
                        .mapToDouble(RuleInfo::leastConsumerCost)
                        .max()
                        .orElse(0));
    }

    static String agendaGroup(RuleInfo rule) {
        return rule.role() == RuleInfo.Role.TECHNIQUE ? rule.source() + rule.name() : MAIN_GROUP;
    }

    /** Whether some of the rules are consulted at every step. */
    static boolean isBusy(List<RuleInfo> rules) {
        return rules.stream().anyMatch(rule -> rule.role() != RuleInfo.Role.HELPER && rule.cost() <= FIRST_COST);
    }

    boolean isBusy() {
        return busy;
    }

    List<RuleInfo> rules() {
        return rules;
    }

    boolean isTrusted() {
        return trusted;
    }

    /** Whether one session can follow a puzzle from step to step, as the built-in rules are all written to. */
    boolean isIncremental() {
        return incremental;
    }

    /** The supplied types of fact that its rules match before any technique has a turn. */
    List<String> helpersNeed() {
        return helpersNeed;
    }

    /** The cost of its cheapest technique; or, if it derives facts, the least cost of a rule that gets them. */
    double leastCost() {
        return leastCost;
    }

    /** Whether some rule may match this fact of the board. Only of the built-in rules is that known for sure. */
    boolean wants(Object fact) {
        return !trusted
                || matches.contains(fact.getClass().getSimpleName())
                || (fact instanceof Part && matches.contains("Part"))
                || (fact instanceof Choice && matches.contains("Choice"));
    }

    boolean hasMainGroup() {
        return hasMainGroup;
    }

    boolean findsContradictions() {
        return findsContradictions;
    }

    /** Such as "fish": the last word of each of its packages, or the file that derives facts. */
    String name() {
        if (!derives.isEmpty()) {
            return rules.get(0).file().replaceAll(".*[/\\\\]", "");
        }
        return rules.stream()
                .map(rule -> rule.packageName().substring(rule.packageName().lastIndexOf('.') + 1))
                .map(name -> name.equals(DroolsCompiler.DEFAULT_PACKAGE) ? "your rules" : name)
                .distinct()
                .collect(Collectors.joining(", "));
    }

    RuleInfo ruleOf(Match match) {
        for (RuleInfo rule : rules) {
            if (rule.name().equals(match.getRule().getName())
                    && rule.packageName().equals(match.getRule().getPackageName())) {
                return rule;
            }
        }
        throw new IllegalStateException(
                "no rule of this stage is named " + match.getRule().getName());
    }

    private KieBase load() {
        Map<Class<?>, Map<String, String>> models = new LinkedHashMap<>();
        modules.forEach((module, own) -> own.stream()
                .sorted(Comparator.comparing(RuleInfo::packageName))
                .forEach(rule -> models.computeIfAbsent(module.model(rule.packageName()), model -> new HashMap<>())
                        .put(rule.name(), agendaGroup(rule))));
        // A user's loader sees the built-in classes too.
        return RuleBases.build(
                Collections.min(modules.keySet(), Comparator.comparing(RuleModule::isBuiltIn))
                        .loader(),
                models);
    }

    KieBase base() {
        KieBase built = base;
        if (built == null) {
            synchronized (this) {
                built = base;
                if (built == null) {
                    built = load();
                    base = built;
                }
            }
        }
        return built;
    }
}
