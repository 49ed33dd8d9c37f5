package org.pencilmark.author;

import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.RuleStatistics;
import org.pencilmark.rules.run.Reasoner;
import org.pencilmark.rules.run.Referee;
import org.pencilmark.rules.run.RuleSet;

/** One rule under test, under its variants, with all that a check asks about it in a position. Thread-safe. */
final class RuleHarness {
    final Workbench bench;
    final RuleUnderTest tested;
    final List<String> variants;

    /** The rule alone. */
    final RuleSet own;

    /** The techniques in force that cost less. */
    private final RuleSet cheaper;

    RuleHarness(Workbench bench, RuleUnderTest tested) {
        this.bench = bench;
        this.tested = tested;
        variants = bench.variantsOf(tested);
        own = bench.runner.alone(tested, variants);
        cheaper = bench.runner.rules(technique -> technique.cost() < tested.cost(), variants);
    }

    Conclusions ask(Puzzle position) {
        return bench.runner.ask(tested, own, position);
    }

    Conclusions ask(Puzzle position, RuleStatistics statistics) {
        return bench.runner.ask(tested, own.observedBy(statistics), position);
    }

    Referee referee(Puzzle position) {
        return bench.runner.referee(position, variants);
    }

    Puzzle marked(Puzzle position) {
        return bench.runner.marked(position, variants);
    }

    /** Takes the position as far as the cheaper techniques go. */
    Result advance(Puzzle position) {
        return bench.runner.attempt(cheaper, position).solve();
    }

    /** Whether no cheaper technique has a step. */
    boolean isStalled(Puzzle position) {
        try (Reasoner reasoner =
                new Reasoner(cheaper, position, Reasoner.Purpose.ADVISING, fault -> {}, bench.runner.deadline())) {
            return reasoner.cheapest().isEmpty();
        }
    }

    /** Whether the symmetries of the plain grid are this position's too. */
    boolean isPlain(Puzzle position) {
        return own.isPlain(position);
    }

    /** An example for the rule's own file. */
    Example example(String name, Puzzle position, Expectation expected) {
        boolean alone = bench.testableIn(tested.file()).size() == 1;
        List<String> chosen = variants.stream()
                .filter(variant -> bench.rulesIn(tested.file()).stream()
                        .noneMatch(rule -> rule.group().equals(variant)))
                .toList();
        return new Example(
                tested.source(),
                name,
                alone ? Optional.empty() : Optional.of(tested.name()),
                chosen,
                marked(position),
                expected);
    }
}
