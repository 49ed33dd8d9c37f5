package org.pencilmark.rules.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Bounds;
import org.pencilmark.facts.Deduction;
import org.pencilmark.facts.RuleName;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleCondition;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.RuleObserver;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;

/**
 * Finds out why a rule fires in a position, or why it does not. Each beginning of its conditions is compiled as a rule
 * of its own, whose matches can be counted. Thread-safe.
 */
public final class MatchExplainer {
    private static final String PROBE = "Probe of an inquiry ";
    private static final Pattern BINDING = Pattern.compile("([$\\w]+)\\s*:");

    private final RuleFile file;
    private final List<String> variants;
    private final Map<RuleInfo, List<Rung>> ladders = new LinkedHashMap<>();
    private final RuleLibrary library;
    private final Bounds bounds;
    private final StringBuilder probes = new StringBuilder();
    private int probeCount;

    /** One match of a rule: the values of its variables as a sentence would give them, and what it concluded. */
    public record Firing(Map<String, String> bindings, List<String> conclusions) {}

    /**
     * A condition, and the matches that are left after it.
     *
     * @param tests for the pattern that leaves none, the same for each test between its brackets
     */
    public record ConditionCount(int line, String text, long matches, List<ConditionCount> tests) {}

    /** What one rule does in a position. Only a rule with no match has its conditions listed. */
    public record Explanation(
            RuleInfo rule, List<Firing> firings, List<ConditionCount> conditions, List<RuleFault> faults) {}

    /** The conditions up to and with a span, and the rule that they were compiled as. */
    private record Rung(RuleCondition.Span span, String probe, List<Rung> tests) {}

    /** The rules must share a file. */
    public MatchExplainer(RuleLibrary original, List<RuleInfo> rules, List<String> variants, Bounds bounds) {
        this.variants = variants;
        this.bounds = bounds;
        file = original.fileOf(rules.get(0));
        rules.forEach(rule -> ladders.put(rule, ladder(rule)));
        library = original.with(new RuleFile(file.label(), file.text() + probes));
    }

    public List<Explanation> ask(Puzzle position, Deadline deadline) {
        List<Explanation> accounts = new ArrayList<>();
        ladders.forEach((rule, ladder) -> {
            Log log = new Log(
                    rule.name(),
                    ladder.stream()
                            .flatMap(rung ->
                                    BINDING.matcher(rung.span.in(file.code())).results())
                            .map(bound -> bound.group(1))
                            .toList());
            List<RuleFault> faults = run(log, position, deadline);
            List<ConditionCount> sieves =
                    log.firings.isEmpty() && faults.isEmpty() ? sieves(ladder, position, deadline) : List.of();
            log.firings.sort(Comparator.comparing(firing -> firing.bindings.toString()));
            accounts.add(new Explanation(rule, log.firings, sieves, faults));
        });
        return accounts;
    }

    private List<Rung> ladder(RuleInfo rule) {
        List<RuleCondition> conditions = RuleCondition.of(file, rule.name());
        List<Rung> rungs = new ArrayList<>();
        for (RuleCondition condition : conditions) {
            int first = conditions.get(0).span().start();
            List<Rung> tests = new ArrayList<>();
            for (RuleCondition.Span test : condition.tests()) {
                int close = condition.tests().get(condition.tests().size() - 1).end();
                String without = file.text().substring(first, test.end())
                        + file.text().substring(close, condition.span().end());
                tests.add(new Rung(test, probe(rule, without), List.of()));
            }
            rungs.add(new Rung(
                    condition.span(),
                    probe(rule, file.text().substring(first, condition.span().end())),
                    tests));
        }
        return rungs;
    }

    private String probe(RuleInfo rule, String conditions) {
        String name = PROBE + probeCount++;
        probes.append("\nrule \"" + name + "\" @cost(" + rule.cost() + ")\nwhen\n" + conditions + "\nthen\nend\n");
        return name;
    }

    private List<ConditionCount> sieves(List<Rung> rungs, Puzzle position, Deadline deadline) {
        List<ConditionCount> sieves = new ArrayList<>();
        boolean alive = true;
        for (Rung rung : rungs) {
            Log log = new Log(rung.probe, List.of());
            if (alive) {
                run(log, position, deadline);
            }
            sieves.add(new ConditionCount(
                    file.lineAt(rung.span.start()),
                    rung.span.in(file.text()).replaceAll("\\s+", " "),
                    log.matches,
                    alive && log.matches == 0 ? sieves(rung.tests, position, deadline) : List.of()));
            alive = log.matches > 0;
        }
        return sieves;
    }

    private List<RuleFault> run(Log log, Puzzle position, Deadline deadline) {
        String technique = RuleName.of(log.rule).technique();
        List<Technique> alone = library.choose(List.of(), List.of()).stream()
                .filter(known -> known.name().equals(technique))
                .toList();
        RuleSet rules = new RuleSet(library, alone, variants, bounds).observedBy(log);
        return alone.isEmpty()
                ? Conclusions.ofContradiction(rules, technique, position, deadline)
                        .faults()
                : Conclusions.ofTechniques(rules, position, deadline).faults();
    }

    /** The matches of one rule. */
    private static final class Log implements RuleObserver {
        final String rule;
        final List<String> variables;
        final List<Firing> firings = new ArrayList<>();
        long matches;

        Log(String rule, List<String> variables) {
            this.rule = rule;
            this.variables = variables;
        }

        @Override
        public void fired(RuleInfo fired, Match match) {
            if (!fired.name().equals(rule)) {
                return;
            }
            matches++;
            if (!rule.startsWith(PROBE)) {
                Map<String, String> bindings = new LinkedHashMap<>();
                variables.stream()
                        .filter(match.getDeclarationIds()::contains)
                        .forEach(name -> bindings.put(name, String.valueOf(match.getDeclarationValue(name))));
                firings.add(new Firing(bindings, new ArrayList<>()));
            }
        }

        @Override
        public void proposed(RuleInfo proposer, Deduction deduction) {
            if (proposer.name().equals(rule)) {
                firings.get(firings.size() - 1)
                        .conclusions()
                        .add(deduction.hasEffect() ? deduction.toStep().because() : "It deduces nothing new.");
            }
        }
    }
}
