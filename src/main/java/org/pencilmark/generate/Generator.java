package org.pencilmark.generate;

import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.setter.Setter;
import org.pencilmark.solve.Engines;
import org.pencilmark.solve.Settings;

/** Generates puzzles of the order's kind until one is as hard as the order asks. */
public final class Generator {

    private final Order order;
    private final DifficultyCheck difficulty;
    private final PuzzleKind kind;
    private final Setter setter;

    public Generator(RuleSet rules, Settings settings, Order order, long seed) {
        this.order = order;
        difficulty = new DifficultyCheck(rules, settings, order);
        rules.loadConstraints(Puzzle.builder(order.shape()).build());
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
                Optional<Puzzle> made =
                        setter.deadline().run(() -> kind.generate(setter).filter(difficulty::isMetBy));
                if (made.isPresent()) {
                    return new Generated.Made(made.get());
                }
                // A puzzle whose rating ran out of time was not turned down.
                setter.deadline().check();
            }
            return new Generated.Unmet("no " + describeOrder() + " turned up in " + order.tries()
                    + (order.tries() == 1 ? " try" : " tries") + "; allow more tries, or "
                    + (order.needs().isPresent()
                            ? "leave out cheaper techniques that do the same work"
                            : "ask for less"));
        } catch (Setter.NoGrid e) {
            return new Generated.Unmet(
                    "no " + order.shape() + " " + kind.gridNoun() + " meets the constraints in force");
        } catch (Deadline.Expired e) {
            return new Generated.Unmet(
                    "the time ran out before a " + describeOrder() + " turned up; allow more, or ask for less");
        }
    }

    /** A puzzle of a kind without givens that most likely has several solutions. */
    public Puzzle loose() {
        return kind.loose(setter);
    }

    private String describeOrder() {
        return (order.minimal() ? "minimal " : "") + order.shape() + " puzzle"
                + (order.symmetry() == Symmetry.NONE ? "" : " with the symmetry " + Words.spelling(order.symmetry()))
                + order.grade()
                        .map(grade -> " of the grade " + Words.spelling(grade))
                        .orElse("")
                + order.needs().map(name -> " that needs " + Words.quote(name)).orElse("");
    }
}
