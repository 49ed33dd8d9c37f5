package org.pencilmark.generate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.wording.RuleName;

/** The difficulty that an order asks for, in terms of the rules in force. Immutable. */
final class Target {
    final Order order;

    /** The rules of the chosen techniques for the order's kind, cheapest first. */
    final List<RuleInfo> allRules;

    /** Those of the technique or family that the order needs; none if it names none. */
    final List<RuleInfo> neededRules;

    /** The greatest declared cost of a rule that the grade allows. */
    final double costLimit;

    private final Set<String> needed;

    Target(RuleSet rules, Order order) {
        this.order = order;
        Kind kind = order.shape().kind();
        needed = order.needs().map(name -> techniquesNamed(name, kind, rules)).orElse(Set.of());
        Set<String> chosen = new HashSet<>();
        rules.techniques().forEach(technique -> chosen.add(technique.name()));
        allRules = !asksAnything()
                ? List.of()
                : rules.library().rules().stream()
                        .filter(rule -> rule.role() == RuleInfo.Role.TECHNIQUE
                                && rule.kind() == kind
                                && chosen.contains(rule.technique()))
                        .sorted(Comparator.comparingDouble(RuleInfo::cost))
                        .toList();
        neededRules = allRules.stream()
                .filter(rule -> needed.contains(rule.technique()))
                .toList();
        costLimit = allRules.stream()
                .mapToDouble(RuleInfo::cost)
                .filter(this::allows)
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    boolean asksAnything() {
        return order.needs().isPresent() || order.grade().isPresent();
    }

    boolean isNeeded(Step step) {
        return needed.contains(step.technique());
    }

    boolean wantsGrade(Grade grade) {
        return order.grade().equals(Optional.of(grade));
    }

    /** Whether a step of this cost is no harder than the grade, if one is asked for. */
    boolean allows(double cost) {
        return order.grade().map(grade -> Grade.of(cost).compareTo(grade) <= 0).orElse(true);
    }

    /** Whether a step of this cost is at least as hard as the grade, if one is asked for. */
    boolean isReachedBy(double cost) {
        return order.grade().map(grade -> Grade.of(cost).compareTo(grade) >= 0).orElse(true);
    }

    /** The name is that of a technique or a family, or an alias. */
    private static Set<String> techniquesNamed(String name, Kind kind, RuleSet rules) {
        Map<String, Set<String>> byName = new HashMap<>();
        for (Technique technique : rules.techniques()) {
            if (technique.kind() == kind) {
                Stream.concat(Stream.of(technique.name(), technique.family()), technique.aliases().stream())
                        .forEach(word -> byName.computeIfAbsent(word, key -> new HashSet<>())
                                .add(technique.name()));
            }
        }
        Set<String> named = byName.get(RuleName.slug(name));
        if (named == null) {
            throw new PencilmarkException(
                    "the technique " + Words.quote(name) + " is unknown or left out for a " + kind.noun() + "; "
                            + Words.suggestion(name, byName.keySet()).orElse("`pencilmark rules list` shows them all"));
        }
        return named;
    }
}
