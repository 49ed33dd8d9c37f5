package org.pencilmark.setter;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Model;
import org.pencilmark.filter.Propagation;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.search.Search;
import org.pencilmark.search.dlx.Dlx;
import org.pencilmark.search.probing.Lookahead;
import org.pencilmark.verify.Verifier;

/** The means to make one puzzle to an order. It works on the model, so it honours whatever constraints are in force. */
public record Setter(
        Order order,
        Random random,
        Deadline deadline,
        Function<Puzzle, Layout> layouts,
        BiFunction<Model, BitSet, Search> engine) {
    /** Unless the puzzle is to be minimal, a given stays if doing without it takes a longer proof than this. */
    private static final int MOST_DEAD_ENDS = 100;

    /** The same for a model that dancing links do not suit, in an engine's units of work. */
    private static final long MOST_WORK = 200_000;

    /** The constraints in force allow no full grid. */
    public static final class NoGrid extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public Shape shape() {
        return order.shape();
    }

    public Model modelOf(Puzzle puzzle) {
        return layouts.apply(puzzle).model();
    }

    /** A random solution, row by row; or it throws {@link NoGrid}. */
    public int[] fill(Puzzle blank) {
        Layout layout = layouts.apply(blank);
        Model model = layout.model();
        List<int[]> found = engine.apply(model, layout.optionsLeft(blank)).solve(1, random.nextLong());
        int[] grid = model.numbering().grid(found.stream().findFirst().orElseThrow(NoGrid::new));
        Verifier.confirm(Verifier.objection(blank, model.constraints(), grid));
        return grid;
    }

    /**
     * Takes givens away from the full grid, in random order, while the solution stays the only one. One pass is enough: a
     * given that is needed now is still needed when others have gone. Empty if the result is not as minimal as ordered.
     */
    public Optional<Puzzle> thin(Puzzle blank, int[] digits) {
        Givens givens = new Givens(layouts.apply(blank), blank, digits, cell -> true);
        List<int[]> orbits = Orbits.of(order.symmetry(), order.shape());
        Collections.shuffle(orbits, random);
        orbits.forEach(orbit -> remove(givens, orbit));
        return isMinimalEnough(givens) ? Optional.of(givens.puzzle()) : Optional.empty();
    }

    /** The cell, and those that the order's symmetry gives or opens together with it. */
    public BitSet withPartners(int cell) {
        BitSet cells = new BitSet();
        Orbits.orbit(order.symmetry(), order.shape(), cell).forEach(cells::set);
        return cells;
    }

    /** The cells that filters alone fill, from the allowed options; none, if there are more digits than a filter takes. */
    public static BitSet filledByPropagation(Model model, BitSet allowed) {
        BitSet filled = new BitSet();
        if (model.numbering().digits() < Long.SIZE) {
            Propagation state = model.start(allowed);
            state.settle();
            for (int cell = 0; cell < state.cellCount(); cell++) {
                filled.set(cell, !state.isOpen(cell));
            }
        }
        return filled;
    }

    /** The cells that filters and probes leave open; or nothing, if they find that there is no solution. */
    public Optional<int[]> openCells(Model model) {
        BitSet all = new BitSet();
        all.set(0, model.numbering().size());
        Propagation state = model.start(all);
        return state.settle() && new Lookahead(state, deadline::check).probeAll()
                ? Optional.of(IntStream.range(0, state.cellCount())
                        .filter(state::isOpen)
                        .toArray())
                : Optional.empty();
    }

    /** Opens the cells if the solution stays the only one, and says whether it did. Any other would differ in them. */
    boolean remove(Givens givens, int... cells) {
        givens.set(cells, false);
        for (int cell : cells) {
            if (!isRefuted(givens.model(), givens.optionsAgainst(cell))) {
                givens.set(cells, true);
                return false;
            }
        }
        return true;
    }

    private boolean isRefuted(Model model, BitSet options) {
        if (!order.minimal() && model.bestEngine() == Engine.DLX) {
            return new Dlx(model.cover(), options, deadline).refutes(MOST_DEAD_ENDS);
        }
        return engine.apply(model, options)
                .solveWithin(1, 0, order.minimal() ? Long.MAX_VALUE : MOST_WORK)
                .filter(List::isEmpty)
                .isPresent();
    }

    /** A symmetric group may be needed as a whole while one of its givens is not. If so, the givens are left changed. */
    boolean isMinimalEnough(Givens givens) {
        return !order.minimal()
                || order.symmetry() == Symmetry.NONE
                || IntStream.range(0, order.shape().cellCount())
                        .noneMatch(cell -> givens.has(cell) && remove(givens, cell));
    }
}
