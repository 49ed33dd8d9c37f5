package org.pencilmark.generate;

import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.pencilmark.board.Layout;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.setter.FullGrid;
import org.pencilmark.setter.Setter;
import org.pencilmark.setter.SolvedPuzzle;
import org.pencilmark.solve.Engines;
import org.pencilmark.solve.Settings;

/** Makes a puzzle to an order, or refuses an order that cannot be met. */
public final class Generator {

    private final RuleSet rules;
    private final Order order;
    private final Target target;
    private final DifficultyCheck difficulty;
    private final PuzzleKind kind;
    private final Setter setter;

    public Generator(RuleSet rules, Settings settings, Order order, long seed) {
        this.rules = rules;
        this.order = order;
        target = new Target(rules, order);
        rules.loadConstraints(
                order.layout().orElseGet(() -> Puzzle.builder(order.shape()).build()));
        Deadline deadline = new Deadline(settings.timeout());
        difficulty = new DifficultyCheck(rules, settings, target, deadline);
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
            Optional<Puzzle> made = setter.deadline().run(this::make);
            return made.isPresent() ? new Generated.Made(made.get()) : new Generated.Unmet(whyNone());
        } catch (Setter.NoGrid e) {
            return new Generated.Unmet(
                    order.layout().isPresent()
                            ? "these clues and givens have no solution; `pencilmark audit` shows which of them clash"
                            : "no " + order.shape() + " " + kind.gridNoun() + " meets the constraints in force");
        } catch (Deadline.Expired e) {
            return new Generated.Unmet(
                    "the time ran out before a " + describeOrder() + " turned up; allow more, or ask for less");
        }
    }

    private Optional<Puzzle> make() {
        if (target.asksAnything()) {
            new Refusals(rules, target, order.layout().orElseGet(this::sample)).check();
        }
        LocalSearch search = new LocalSearch(rules, target, difficulty, setter);
        if (order.layout().isPresent()) {
            return new FewestGivens(
                            setter, target, difficulty, search, order.layout().get())
                    .find();
        }
        return target.asksAnything() && !order.shape().kind().isBinary()
                ? search.find(this::start).map(SolvedPuzzle::puzzle)
                : firstThatMeetsOrder();
    }

    /** An empty grid, with clues of the sort that the style adds. */
    private Puzzle sample() {
        return order.style() == Style.PLAIN
                ? Puzzle.builder(order.shape()).build()
                : kind.fullGrid(setter).blank();
    }

    private Optional<LocalSearch.Start> start() {
        FullGrid full = kind.fullGrid(setter);
        return setter.thin(full.blank(), full.digits())
                .map(puzzle -> new LocalSearch.Start(full.blank(), new SolvedPuzzle(puzzle, full.digits())));
    }

    private Optional<Puzzle> firstThatMeetsOrder() {
        for (int tried = 0; tried < order.tries(); tried++) {
            Optional<Puzzle> made =
                    kind.generate(setter).filter(difficulty::isEasyEnough).filter(difficulty::isMetBy);
            if (made.isPresent()) {
                return made;
            }
            // A puzzle whose rating ran out of time was not turned down.
            setter.deadline().check();
        }
        return Optional.empty();
    }

    private String whyNone() {
        if (order.layout().filter(this::hasOneSolution).isPresent()) {
            return "the layout has one solution as it is, and gives no " + describeOrder()
                    + "; `pencilmark audit --redundant` shows what it could do without";
        }
        return "no " + describeOrder() + " turned up in " + order.tries() + (order.tries() == 1 ? " try" : " tries")
                + "; allow more tries, or "
                + (order.needs().isPresent() ? "leave out cheaper techniques that do the same work" : "ask for less");
    }

    private boolean hasOneSolution(Puzzle puzzle) {
        Layout layout = setter.layouts().apply(puzzle);
        return setter.engine()
                        .apply(layout.model(), layout.optionsLeft(puzzle))
                        .solve(2, 0)
                        .size()
                == 1;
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
                + order.needs()
                        .map(name -> (order.practice() ? " for practising " : " that needs ") + Words.quote(name))
                        .orElse("");
    }
}
