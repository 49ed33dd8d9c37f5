package org.pencilmark.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Model;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.RuleSet;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.Search;
import org.pencilmark.search.dlx.Dlx;
import org.pencilmark.solve.Attempt;
import org.pencilmark.solve.Engines;
import org.pencilmark.solve.Settings;
import org.pencilmark.verify.Verifier;

/**
 * Makes one puzzle: fills a grid by a search in random order, then takes givens away in random order while the solution
 * stays the only one. It works on the cover, so it honours whatever constraints are in force. A kind that has no givens has a {@link Setter}.
 */
public final class Generator {
    /** Unless the puzzle is to be minimal, a given stays if doing without it takes a longer proof than this. */
    private static final int MOST_DEAD_ENDS = 100;

    private final RuleSet rules;
    private final Settings settings;
    private final Order order;
    private final Optional<Demand> demand;
    private final Deadline deadline;
    private final Random random;

    public Generator(RuleSet rules, Settings settings, Order order, long seed) {
        this.rules = rules;
        this.settings = settings;
        this.order = order;
        demand = order.needs()
                .map(name -> new Demand(rules, settings, order.shape().kind(), name));
        // The layout is shared by all puzzles of a shape, so it is not on the clock.
        rules.layoutOf(Puzzle.builder(order.shape()).build(), new Deadline(null));
        deadline = new Deadline(settings.timeout());
        // Random's sequence is fixed by its specification, but its first values are alike for seeds that are alike.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public Generated generate() {
        try {
            for (int tried = 0; tried < order.tries(); tried++) {
                Optional<Puzzle> made;
                if (order.shape().kind().isBinary()) {
                    made = setter().unique();
                } else {
                    Puzzle blank = order.shape().kind() == Kind.COLOURING
                            ? Graphs.planted(order.shape(), random)
                            : Puzzle.builder(order.shape()).build();
                    Optional<int[]> grid = fill(blank);
                    if (grid.isEmpty()) {
                        return new Generated.Unmet("no " + order.shape() + " "
                                + (order.shape().kind() == Kind.SUDOKU
                                        ? "grid"
                                        : order.shape().kind().noun()) + " meets the constraints in force");
                    }
                    made = Optional.of(thin(blank, grid.get()))
                            .filter(this::isMinimalEnough)
                            .map(Givens::puzzle);
                }
                if (made.filter(this::isAsDemanded).isPresent()) {
                    return new Generated.Made(made.get());
                }
            }
            return new Generated.Unmet("no " + wanted() + " turned up in " + order.tries()
                    + (order.tries() == 1 ? " try" : " tries") + "; allow more tries, or "
                    + (demand.isPresent() ? "leave out cheaper techniques that do the same work" : "ask for less"));
        } catch (Deadline.Expired e) {
            return new Generated.Unmet(
                    "the time ran out before a " + wanted() + " turned up; allow more, or ask for less");
        }
    }

    /** A puzzle of a kind without givens that most likely has several solutions. */
    public Puzzle loose() {
        return setter().loose();
    }

    private Setter setter() {
        return order.shape().kind() == Kind.NONOGRAM
                ? new Pictures(rules, order.shape(), random, deadline)
                : new Loops(
                        rules,
                        order.shape(),
                        demand.isPresent() || order.grade().isPresent(),
                        random,
                        deadline);
    }

    private boolean isAsDemanded(Puzzle puzzle) {
        return demand.map(wanted -> wanted.isMetBy(puzzle)).orElse(true)
                && order.grade().map(wanted -> isOfGrade(puzzle, wanted)).orElse(true);
    }

    private boolean isOfGrade(Puzzle puzzle, Grade grade) {
        Rating rating = new Attempt(rules, settings, puzzle).rate();
        Demand.requireFaultless(rating.result(), puzzle);
        return rating.grade().equals(Optional.of(grade));
    }

    private Optional<int[]> fill(Puzzle blank) {
        Layout layout = rules.layoutOf(blank, deadline);
        Optional<int[]> grid = search(layout.model(), layout.cover().allOptions()).solve(1, random.nextLong()).stream()
                .findFirst()
                .map(layout.numbering()::grid);
        Verifier.confirm(grid.flatMap(digits -> Verifier.objection(blank, layout.constraints(), digits)));
        return grid;
    }

    /** One pass is enough: a given that is needed now is still needed when others have gone. */
    private Givens thin(Puzzle plain, int[] digits) {
        Puzzle blank =
                order.style() == Style.PLAIN ? plain : new Cuts(order.shape(), digits, random).blank(order.style());
        Givens givens = new Givens(rules.layoutOf(blank, deadline), blank, digits);
        List<int[]> orbits = Orbits.of(order.symmetry(), order.shape());
        Collections.shuffle(orbits, random);
        orbits.forEach(orbit -> remove(givens, orbit));
        return givens;
    }

    /** Opens the cells if the solution stays the only one, and says whether it did. Any other would differ in them. */
    private boolean remove(Givens givens, int... cells) {
        for (int cell : cells) {
            givens.set(cell, false);
        }
        for (int cell : cells) {
            if (!isRefuted(givens.model(), givens.optionsAgainst(cell))) {
                Arrays.stream(cells).forEach(kept -> givens.set(kept, true));
                return false;
            }
        }
        return true;
    }

    private boolean isRefuted(Model model, BitSet options) {
        return order.minimal()
                ? search(model, options).solve(1, 0).isEmpty()
                : new Dlx(model.cover(), options, deadline).refutes(MOST_DEAD_ENDS);
    }

    /** A symmetric group may be needed as a whole while one of its givens is not. That spoils the givens. */
    private boolean isMinimalEnough(Givens givens) {
        return !order.minimal()
                || order.symmetry() == Symmetry.NONE
                || IntStream.range(0, order.shape().cellCount())
                        .noneMatch(cell -> givens.has(cell) && remove(givens, cell));
    }

    private Search search(Model model, BitSet options) {
        return Engines.search(settings, model, options, deadline);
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
