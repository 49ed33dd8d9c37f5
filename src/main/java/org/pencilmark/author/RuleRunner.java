package org.pencilmark.author;

import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.rules.inspect.Conclusions;
import org.pencilmark.rules.inspect.RuleStatistics;
import org.pencilmark.rules.run.Reasoner;
import org.pencilmark.rules.run.Referee;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.solve.Attempt;

/** One subject on the bench, with what it takes to put it to the test in a position. Thread-safe. */
final class RuleRunner {
    final Workbench bench;
    final RuleUnderTest tested;
    final List<String> variants;

    /** The subject alone. */
    final RuleSet own;

    /** The techniques in force that cost less. */
    private final RuleSet cheaper;

    RuleRunner(Workbench bench, RuleUnderTest tested) {
        this.bench = bench;
        this.tested = tested;
        variants = bench.variantsOf(tested);
        own = bench.alone(tested, variants);
        cheaper = bench.rules(technique -> technique.cost() < tested.cost(), variants);
    }

    Conclusions ask(Puzzle position) {
        return bench.ask(tested, own, position);
    }

    Conclusions ask(Puzzle position, RuleStatistics statistics) {
        return bench.ask(tested, own.observedBy(statistics.observer()), position);
    }

    Referee referee(Puzzle position) {
        return new Referee(bench.layout(position, variants), position, bench.deadline());
    }

    Puzzle marked(Puzzle position) {
        return bench.layout(position, variants).marked(position);
    }

    /** Takes the position as far as the cheaper techniques go. */
    Result advance(Puzzle position) {
        return new Attempt(cheaper, bench.settings(), position).solve();
    }

    /** Whether no cheaper technique has a step. */
    boolean isStalled(Puzzle position) {
        try (Reasoner reasoner =
                new Reasoner(cheaper, position, Reasoner.Purpose.ADVISING, fault -> {}, bench.deadline())) {
            return reasoner.cheapest().isEmpty();
        }
    }

    /** Whether the symmetries of the plain grid are this position's too. */
    boolean isPlain(Puzzle position) {
        return tested.kind() == Kind.SUDOKU && own.isPlain(position);
    }

    /** An example for the subject's own file. */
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
