package org.pencilmark.facts;

import java.util.List;
import org.pencilmark.puzzle.Evidence;

/** A candidate that, if it were true, would leave a choice empty. In a sentence it tells how. */
public final class Refutation extends Argument {
    private final Cascade cascade;
    private final Object emptied;
    private final int rounds;

    Refutation(Cascade cascade, Object emptied) {
        this.cascade = cascade;
        this.emptied = emptied;
        rounds = cascade.round();
    }

    public Candidates assumed() {
        return cascade.graph.candidate(cascade.assumed);
    }

    /** The rounds of singles that it takes. */
    public int rounds() {
        return rounds;
    }

    @Override
    List<Evidence.Link> links() {
        return cascade.refutation().links();
    }

    /** "r1c1 is 5, then r2c3 is 4, and no place is left for 7 in row 2". */
    @Override
    public String toString() {
        return Notation.holds(assumed()) + Notation.inTurn(cascade.refutation().truths()) + ", and "
                + (emptied instanceof Places ? "no place" : "no candidate") + " is left for " + emptied;
    }
}
