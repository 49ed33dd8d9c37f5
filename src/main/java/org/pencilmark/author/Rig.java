package org.pencilmark.author;

import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.rules.Claims;
import org.pencilmark.rules.Meter;
import org.pencilmark.rules.Reasoner;
import org.pencilmark.rules.Referee;
import org.pencilmark.rules.RuleSet;
import org.pencilmark.solve.Attempt;

/** One subject on the bench, with what it takes to put it to the test in a position. Thread-safe. */
final class Rig {
    final Workbench bench;
    final Subject subject;
    final List<String> variants;

    /** The subject alone. */
    final RuleSet own;

    /** The techniques in force that cost less. */
    private final RuleSet cheaper;

    Rig(Workbench bench, Subject subject) {
        this.bench = bench;
        this.subject = subject;
        variants = bench.variantsOf(subject);
        own = bench.alone(subject, variants);
        cheaper = bench.rules(technique -> technique.cost() < subject.cost(), variants);
    }

    Claims ask(Puzzle position) {
        return bench.ask(subject, own, position);
    }

    Claims ask(Puzzle position, Meter meter) {
        return bench.ask(subject, own.meteredBy(meter), position);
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
        return subject.kind() == Kind.SUDOKU && own.isPlain(position);
    }

    /** An example for the subject's own file. */
    Example example(String name, Puzzle position, Expectation expected) {
        boolean alone = bench.subjectsIn(subject.file()).size() == 1;
        List<String> chosen = variants.stream()
                .filter(variant -> bench.rulesIn(subject.file()).stream()
                        .noneMatch(rule -> rule.group().equals(variant)))
                .toList();
        return new Example(
                subject.source(),
                name,
                alone ? Optional.empty() : Optional.of(subject.name()),
                chosen,
                marked(position),
                expected);
    }
}
