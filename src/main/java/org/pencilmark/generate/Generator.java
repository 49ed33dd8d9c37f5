package org.pencilmark.generate;

import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;
import org.pencilmark.setter.Setter;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Engines;
import org.pencilmark.solve.Settings;

/** Has a kind make puzzles until one meets the order. */
public final class Generator {

    private final RuleSet rules;
    private final Settings settings;
    private final Order order;
    private final Optional<NeededTechnique> demand;
    private final PuzzleKind kind;
    private final Setter setter;

    public Generator(RuleSet rules, Settings settings, Order order, long seed) {
        this.rules = rules;
        this.settings = settings;
        this.order = order;
        demand = order.needs()
                .map(name -> new NeededTechnique(rules, settings, order.shape().kind(), name));
        // The layout is shared by all puzzles of a shape, so it is not on the clock.
        rules.layoutOf(Puzzle.builder(order.shape()).build(), new Deadline(null));
        Deadline deadline = new Deadline(settings.timeout());
        // Random's sequence is fixed by its specification, but its first values are alike for seeds that are alike.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        kind = PuzzleKind.of(order.shape().kind());
        setter = new Setter(
                order,
                random,
                deadline,
                puzzle -> rules.layoutOf(puzzle, deadline),
                (model, options) -> Engines.search(settings, model, options, deadline));
    }

    public Generated generate() {
        try {
            for (int tried = 0; tried < order.tries(); tried++) {
                Optional<Puzzle> made = kind.generate(setter);
                if (made.filter(this::isAsDemanded).isPresent()) {
                    return new Generated.Made(made.get());
                }
            }
            return new Generated.Unmet("no " + wanted() + " turned up in " + order.tries()
                    + (order.tries() == 1 ? " try" : " tries") + "; allow more tries, or "
                    + (demand.isPresent() ? "leave out cheaper techniques that do the same work" : "ask for less"));
        } catch (Setter.NoGrid e) {
            return new Generated.Unmet(
                    "no " + order.shape() + " " + kind.gridNoun() + " meets the constraints in force");
        } catch (Deadline.Expired e) {
            return new Generated.Unmet(
                    "the time ran out before a " + wanted() + " turned up; allow more, or ask for less");
        }
    }

    /** A puzzle of a kind without givens that most likely has several solutions. */
    public Puzzle loose() {
        return kind.loose(setter);
    }

    private boolean isAsDemanded(Puzzle puzzle) {
        return demand.map(wanted -> wanted.isMetBy(puzzle)).orElse(true)
                && order.grade().map(wanted -> isOfGrade(puzzle, wanted)).orElse(true);
    }

    private boolean isOfGrade(Puzzle puzzle, Grade grade) {
        Rating rating = new Attempt(rules, settings, puzzle).rate();
        NeededTechnique.requireFaultless(rating.result(), puzzle);
        return rating.grade().equals(Optional.of(grade));
    }

    private String wanted() {
        return (order.minimal() ? "minimal " : "") + order.shape() + " puzzle"
                + (order.symmetry() == Symmetry.NONE ? "" : " with the symmetry " + Words.spelling(order.symmetry()))
                + order.grade()
                        .map(grade -> " of the grade " + Words.spelling(grade))
                        .orElse("")
                + order.needs().map(name -> " that needs " + Words.quote(name)).orElse("");
    }
}
