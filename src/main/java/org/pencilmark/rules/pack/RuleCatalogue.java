package org.pencilmark.rules.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.format.Areas;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.compile.Problems;
import org.pencilmark.wording.RuleName;

/** The techniques and constraints that some rules define, and the names that select them. */
public final class RuleCatalogue {
    /** The constraints that are not offered as variants: each kind's own, and those that need clues. */
    private static final Set<String> NOT_VARIANTS = Stream.concat(
                    Stream.of(Kind.values()).map(kind -> PuzzleKind.of(kind).ownConstraint()),
                    Stream.of(Areas.CAGE, Areas.REGION))
            .collect(Collectors.toSet());

    private final List<Technique> techniques;
    private final Set<String> constraints = new TreeSet<>();

    public RuleCatalogue(List<RuleInfo> rules) {
        Problems.requireDistinctNames(rules, List.of());
        rules.stream()
                .filter(rule -> rule.role() == RuleInfo.Role.CONSTRAINT)
                .forEach(rule -> constraints.add(rule.group()));
        Map<String, List<RuleInfo>> byTechnique = rules.stream()
                .filter(rule -> rule.role() == RuleInfo.Role.TECHNIQUE)
                .collect(Collectors.groupingBy(RuleInfo::technique));
        techniques = byTechnique.values().stream()
                .map(RuleCatalogue::describe)
                .sorted(Comparator.comparing(Technique::kind)
                        .thenComparingDouble(Technique::cost)
                        .thenComparing(Technique::name))
                .toList();
    }

    /** Everything but the cost comes from the technique's first rule. */
    private static Technique describe(List<RuleInfo> rules) {
        RuleInfo first = rules.get(0);
        return new Technique(
                first.technique(),
                RuleName.of(first.name()).title(),
                first.kind(),
                first.aliases(),
                first.group(),
                Collections.min(rules, Comparator.comparingDouble(RuleInfo::cost))
                        .cost(),
                Math.min(first.side(), first.kind().longestSide()),
                first.definition(),
                first.source());
    }

    /** Kind by kind, cheapest first. With nothing in {@code only}, all are chosen. */
    List<Technique> choose(List<String> only, List<String> without) {
        Set<String> wanted = named(only);
        Set<String> unwanted = named(without);
        return techniques.stream()
                .filter(technique ->
                        (only.isEmpty() || wanted.contains(technique.name())) && !unwanted.contains(technique.name()))
                .toList();
    }

    /** The names of the constraints that the variants stand for. */
    Set<String> constraints(List<String> variants) {
        Set<String> active = new HashSet<>();
        for (String variant : variants) {
            if (!constraints.contains(RuleName.slug(variant))) {
                List<String> offered = constraints.stream()
                        .filter(name -> !NOT_VARIANTS.contains(name))
                        .toList();
                String advice = Words.suggestion(variant, constraints)
                        .orElse("choose from " + Words.and(offered) + ", or add your own with --rules");
                throw new PencilmarkException("unknown variant " + Words.quote(variant) + "; " + advice);
            }
            active.add(RuleName.slug(variant));
        }
        return active;
    }

    private Set<String> named(List<String> names) {
        Set<String> found = new HashSet<>();
        for (String name : names) {
            List<Technique> meant = techniques.stream()
                    .filter(technique -> namesOf(technique).contains(RuleName.slug(name)))
                    .toList();
            if (meant.isEmpty()) {
                List<String> known =
                        techniques.stream().flatMap(t -> namesOf(t).stream()).toList();
                throw new PencilmarkException("unknown technique " + Words.quote(name) + "; "
                        + Words.suggestion(name, known).orElse("`pencilmark rules list` shows them all"));
            }
            meant.forEach(technique -> found.add(technique.name()));
        }
        return found;
    }

    private static List<String> namesOf(Technique technique) {
        List<String> names = new ArrayList<>(technique.aliases());
        names.add(technique.name());
        names.add(technique.family());
        return names;
    }
}
