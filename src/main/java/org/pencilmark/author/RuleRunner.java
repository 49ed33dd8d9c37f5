package org.pencilmark.author;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Bounds;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.MatchExplainer;
import org.pencilmark.rules.inspect.RuleStatistics;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.Referee;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Settings;

/** Runs a workbench's rules on single positions, each within the timeout. Thread-safe. */
final class RuleRunner {
    private final RuleLibrary library;
    private final List<Technique> inForce;
    private final Bounds bounds;
    private final Duration timeout;
    private final Map<List<?>, RuleSet> ruleSets = new ConcurrentHashMap<>();

    RuleRunner(RuleLibrary library, List<Technique> inForce, Bounds bounds, Duration timeout) {
        this.library = library;
        this.inForce = inForce;
        this.bounds = bounds;
        this.timeout = timeout;
    }

    /** The techniques in force that pass a test. */
    RuleSet rules(Predicate<Technique> wanted, List<String> variants) {
        return ruleSet(inForce.stream().filter(wanted).toList(), variants);
    }

    /** The constraints and the contradiction rules, with no technique. */
    RuleSet constraints(List<String> variants) {
        return ruleSet(List.of(), variants);
    }

    /** No technique but the one under test. */
    RuleSet alone(RuleUnderTest tested, List<String> variants) {
        return ruleSet(library.techniqueNamed(tested.name()), variants);
    }

    private RuleSet ruleSet(List<Technique> techniques, List<String> variants) {
        return ruleSets.computeIfAbsent(
                List.of(techniques, variants), key -> new RuleSet(library, techniques, variants, bounds));
    }

    Layout layout(Puzzle position, List<String> variants) {
        return constraints(variants).layoutOf(position, new Deadline(null));
    }

    /** The position with its pencil marks filled in, as the rules see it. */
    Puzzle marked(Puzzle position, List<String> variants) {
        return layout(position, variants).marked(position);
    }

    Referee referee(Puzzle position, List<String> variants) {
        return new Referee(layout(position, variants), position, deadline());
    }

    /** What a rule concludes in a position. Running out of time counts as its fault. */
    Conclusions ask(RuleUnderTest tested, RuleSet rules, Puzzle position) {
        try {
            return Conclusions.of(rules, tested.name(), position, deadline());
        } catch (Deadline.Expired e) {
            return new Conclusions(
                    List.of(), List.of(), List.of(new RuleFault(tested.name(), timeUp(tested), Optional.empty())));
        }
    }

    /** What several rules conclude between them, each asked alone. */
    Conclusions askEach(List<RuleUnderTest> all, List<String> variants, Puzzle position, RuleStatistics statistics) {
        return Conclusions.merged(all.stream()
                .map(tested -> ask(tested, alone(tested, variants).observedBy(statistics), position))
                .toList());
    }

    Function<Puzzle, List<MatchExplainer.Explanation>> explainer(RuleUnderTest tested, List<String> variants) {
        MatchExplainer explainer = new MatchExplainer(library, tested.rules(), variants, bounds);
        return position -> {
            try {
                return explainer.ask(position, deadline());
            } catch (Deadline.Expired e) {
                throw new PencilmarkException(timeUp(tested));
            }
        };
    }

    /** Work on a puzzle by the rules alone, with no search after them. */
    Attempt attempt(RuleSet rules, Puzzle puzzle) {
        return new Attempt(rules, settings(), puzzle);
    }

    Settings settings() {
        return new Settings(Engine.RULES, Fallback.NONE, Ranking.STEADY, false, timeout, 0, null);
    }

    Deadline deadline() {
        return new Deadline(timeout);
    }

    private String timeUp(RuleUnderTest tested) {
        return tested.source() + ": " + Words.quote(tested.name()) + " took more than " + timeout.toMillis() / 1000.0
                + " seconds over one position; narrow its first conditions, or allow more with --timeout";
    }
}
