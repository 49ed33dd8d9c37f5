package org.pencilmark.rules.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.facts.Contradiction;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.rules.run.Reasoner;
import org.pencilmark.rules.run.Referee;
import org.pencilmark.rules.run.RuleSession;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;

/**
 * What the rules of a rule set say about a position, before anyone has checked it.
 *
 * @param faults the rules that threw or would not stop
 */
public record Conclusions(List<Step> steps, List<Contradiction> contradictions, List<RuleFault> faults) {
    /** Asks the techniques. */
    public static Conclusions ofTechniques(RuleSet rules, Puzzle position, Deadline deadline) {
        List<RuleFault> faults = new ArrayList<>();
        try (Reasoner reasoner = reasoner(rules, position, faults, deadline)) {
            return new Conclusions(reasoner.all(), List.of(), faults);
        }
    }

    /** Asks the contradiction rules with this name. */
    public static Conclusions ofContradiction(RuleSet rules, String name, Puzzle position, Deadline deadline) {
        List<RuleFault> faults = new ArrayList<>();
        try (Reasoner reasoner = reasoner(rules, position, faults, deadline)) {
            List<Contradiction> found = reasoner.findings().stream()
                    .filter(finding -> finding.rule().technique().equals(name))
                    .map(RuleSession.Finding::contradiction)
                    .toList();
            return new Conclusions(List.of(), found, faults);
        }
    }

    public boolean isEmpty() {
        return steps.isEmpty() && contradictions.isEmpty();
    }

    /** How the claims contradict a solution of the referee's position, if they do. */
    public Optional<String> objection(Referee referee) {
        if (!contradictions.isEmpty() && referee.solution().isPresent()) {
            return Optional.of("the position has a solution, but it says that " + contradictions.get(0));
        }
        return steps.stream()
                .flatMap(step -> referee.objection(step).stream())
                .findFirst()
                .map(Object::toString)
                .or(() -> steps.stream()
                        .flatMap(step -> referee.falseLink(step).stream())
                        .findFirst());
    }

    /** The reason of each step and contradiction. */
    public List<String> sentences() {
        return Stream.concat(
                        steps.stream().map(Step::because),
                        contradictions.stream().map(Contradiction::reason))
                .toList();
    }

    private static Reasoner reasoner(RuleSet rules, Puzzle position, List<RuleFault> faults, Deadline deadline) {
        return new Reasoner(rules, position, Reasoner.Purpose.TESTING, faults::add, deadline);
    }
}
