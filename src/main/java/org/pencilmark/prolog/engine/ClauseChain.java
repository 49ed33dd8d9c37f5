package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Clauses in order. A call goes on seeing the clauses that there were when it began, so a cell is never taken out of the
 * middle: erased ones stay until they are the greater part, and then the others move to new cells.
 */
final class ClauseChain {
    private @Nullable ChainCell first;
    private @Nullable ChainCell last;
    private int cells;
    private int live;

    /** A clause and those after it. */
    static final class ChainCell {
        final Clause clause;

        @Nullable
        ChainCell next;

        private ChainCell(Clause clause, @Nullable ChainCell next) {
            this.clause = clause;
            this.next = next;
        }
    }

    /** The first cell from {@code start} whose clause may match, of those that there were at some count of changes. */
    static @Nullable ChainCell matching(@Nullable ChainCell start, Term[] arguments, long changes) {
        for (ChainCell cell = start; cell != null && cell.clause.born <= changes; cell = cell.next) {
            if (cell.clause.erased > changes && cell.clause.mayMatch(arguments)) {
                return cell;
            }
        }
        return null;
    }

    @Nullable
    ChainCell first() {
        return first;
    }

    int size() {
        return live;
    }

    /** Those that are not erased. */
    List<Clause> toList() {
        List<Clause> all = new ArrayList<>(live);
        for (ChainCell cell = first; cell != null; cell = cell.next) {
            if (!cell.clause.isErased()) {
                all.add(cell.clause);
            }
        }
        return all;
    }

    void add(Clause clause, boolean atFront) {
        if (last == null || atFront) {
            first = new ChainCell(clause, first);
            last = last == null ? first : last;
        } else {
            last.next = new ChainCell(clause, null);
            last = last.next;
        }
        cells++;
        live++;
    }

    /** Notes that one of its clauses has been erased. */
    void noteErased() {
        live--;
        for (; first != null && first.clause.isErased(); first = first.next) {
            cells--;
        }
        if (first == null || cells > 2 * live) {
            List<Clause> kept = toList();
            first = null;
            last = null;
            cells = 0;
            live = 0;
            kept.forEach(clause -> add(clause, false));
        }
    }
}
