package org.pencilmark.generate;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pencilmark.constraint.Model;
import org.pencilmark.filter.Propagation;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.probing.Lookahead;

/** Makes puzzles of a kind whose clues describe the solution, and which has no givens. */
sealed interface Setter permits Pictures, Loops {
    /** A puzzle that filters and probes settle without a guess, and so has one solution; or nothing this time. */
    Optional<Puzzle> unique();

    /** One that has a solution, and most likely several. */
    Puzzle loose();

    /** The cells that filters and probes leave open; or nothing, if they find that there is no solution. */
    static Optional<int[]> openCells(Model model, Deadline deadline) {
        BitSet all = new BitSet();
        all.set(0, model.numbering().size());
        Propagation state = model.start(all);
        return state.settle() && new Lookahead(state, deadline::check).probeAll()
                ? Optional.of(IntStream.range(0, state.cellCount())
                        .filter(state::isOpen)
                        .toArray())
                : Optional.empty();
    }
}
