package org.pencilmark.rules.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Bounds;
import org.pencilmark.facts.Deduction;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.RuleObserver;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.rules.syntax.RuleCondition;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.RulePackage;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;
import org.pencilmark.search.Deadline;
import org.pencilmark.wording.RuleName;

/**
 * Finds out why a rule fires in a position, or why it does not. Each prefix of its conditions is compiled as a rule of its
 * own, a probe, whose matches can be counted. Thread-safe.
 */
public final class MatchExplainer {
    private static final String PROBE = "Probe of an inquiry ";

    private final SyntaxTree file;
    private final List<String> variants;
    private final Bounds bounds;
    private final RuleLibrary library;
    private final Map<RuleInfo, Probed> rules = new LinkedHashMap<>();
    private final List<String> probes = new ArrayList<>();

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

    /** The last condition or test of a prefix, and the name of the probe that the prefix was compiled as. */
    private record Prefix(List<Token> last, String probe, List<Prefix> tests) {}

    private record Probed(List<String> variables, List<Prefix> prefixes) {}

    /** The rules must share a file. */
    public MatchExplainer(RuleLibrary original, List<RuleInfo> explained, List<String> variants, Bounds bounds) {
        this.variants = variants;
        this.bounds = bounds;
        file = original.fileOf(explained.get(0));
        explained.forEach(rule -> rules.put(rule, probe(rule)));
        library = original.with(SyntaxTree.read(file.label(), file.text() + String.join("", probes)));
    }

    public List<Explanation> ask(Puzzle position, Deadline deadline) {
        List<Explanation> explanations = new ArrayList<>();
        rules.forEach((rule, probed) -> {
            FiringLog log = new FiringLog(rule.name(), probed.variables, new ArrayList<>(), new LongAdder());
            List<RuleFault> faults = run(log, position, deadline);
            List<ConditionCount> counts =
                    log.firings.isEmpty() && faults.isEmpty() ? count(probed.prefixes, position, deadline) : List.of();
            log.firings.sort(Comparator.comparing(firing -> firing.bindings.toString()));
            explanations.add(new Explanation(rule, log.firings, counts, faults));
        });
        return explanations;
    }

    /** Conditions that a rule inherits are listed one by one if they are in its file, and otherwise as one. */
    private Probed probe(RuleInfo rule) {
        RuleNode own = file.rules().stream()
                .filter(node -> node.name().equals(rule.name()))
                .findFirst()
                .orElseThrow();
        List<RuleNode> lineage = new RulePackage(List.of(file)).lineage(own);
        List<Prefix> prefixes = new ArrayList<>();
        if (lineage.get(0).parent().isPresent()) {
            prefixes.add(new Prefix(extension(lineage.get(0)), addProbe(rule, lineage.get(0), ""), List.of()));
        }
        for (RuleNode node : lineage) {
            for (RuleCondition condition : node.conditions()) {
                int first = node.when().get(0).start();
                int end = Token.endOf(condition.tokens());
                List<List<Token>> tests = condition.tests();
                String afterTests =
                        tests.isEmpty() ? "" : file.text().substring(Token.endOf(tests.get(tests.size() - 1)), end);
                prefixes.add(new Prefix(
                        condition.tokens(),
                        addProbe(rule, node, file.text().substring(first, end)),
                        tests.stream()
                                .map(test -> new Prefix(
                                        test,
                                        addProbe(
                                                rule,
                                                node,
                                                file.text().substring(first, Token.endOf(test)) + afterTests),
                                        List.of()))
                                .toList()));
            }
        }
        return new Probed(
                lineage.stream()
                        .flatMap(node -> node.variables().stream())
                        .map(Token::text)
                        .toList(),
                prefixes);
    }

    /** The word "extends" and the name after it; nothing if the rule extends none. */
    private static List<Token> extension(RuleNode node) {
        return node.header().subList(0, node.parent().isPresent() ? 2 : 0);
    }

    private String addProbe(RuleInfo rule, RuleNode node, String conditions) {
        String name = PROBE + probes.size();
        probes.add("\nrule \"" + name + "\" " + file.textOf(extension(node)) + " @cost(" + rule.cost() + ")\nwhen\n"
                + conditions + "\nthen\nend\n");
        return name;
    }

    private List<ConditionCount> count(List<Prefix> prefixes, Puzzle position, Deadline deadline) {
        List<ConditionCount> counts = new ArrayList<>();
        boolean alive = true;
        for (Prefix prefix : prefixes) {
            FiringLog log = new FiringLog(prefix.probe, List.of(), new ArrayList<>(), new LongAdder());
            if (alive) {
                run(log, position, deadline);
            }
            long matches = log.matches.sum();
            counts.add(new ConditionCount(
                    file.lineAt(prefix.last.get(0).start()),
                    SyntaxTree.inOneLine(file.textOf(prefix.last)),
                    matches,
                    alive && matches == 0 ? count(prefix.tests, position, deadline) : List.of()));
            alive = matches > 0;
        }
        return counts;
    }

    private List<RuleFault> run(FiringLog log, Puzzle position, Deadline deadline) {
        String name = RuleName.of(log.rule).technique();
        RuleSet alone = new RuleSet(library, library.techniqueNamed(name), variants, bounds);
        return Conclusions.of(alone.observedBy(log), name, position, deadline).faults();
    }

    /** The matches of one rule. Those of a probe are only counted. */
    private record FiringLog(String rule, List<String> variables, List<Firing> firings, LongAdder matches)
            implements RuleObserver {
        @Override
        public void fired(RuleInfo fired, Match match) {
            if (!fired.name().equals(rule)) {
                return;
            }
            matches.increment();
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
