package org.pencilmark.facts;

import java.util.List;
import org.pencilmark.infer.Singles;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.wording.Notation;

/** A candidate that, if it were true, would leave a choice empty. In a sentence it tells how. */
public final class Refutation extends Argument {
    private final Grid grid;
    private final Singles.Outcome outcome;
    private final Object emptied;

    Refutation(Grid grid, Singles.Outcome outcome, Object emptied) {
        this.grid = grid;
        this.outcome = outcome;
        this.emptied = emptied;
    }

    public Candidates assumed() {
        return new Candidates(grid, new int[] {outcome.assumed()});
    }

    /** The rounds of singles that it takes. */
    public int rounds() {
        return outcome.rounds();
    }

    @Override
    List<Evidence.Link> links() {
        return links(grid, outcome.refutation().links());
    }

    /** "r1c1 is 5, then r2c3 is 4, and no place is left for 7 in row 2". */
    @Override
    public String toString() {
        return Notation.holds(assumed().each())
                + Notation.inTurn(grid.numbering, outcome.refutation().truths()) + ", and "
                + (emptied instanceof Places ? "no place" : "no candidate") + " is left for " + emptied;
    }
}
