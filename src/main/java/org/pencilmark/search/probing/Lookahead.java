package org.pencilmark.search.probing;

import org.pencilmark.filter.Propagation;

/** Tries every digit of every open cell, drops those that fail, and finds the cell whose digits all settle the most. */
public final class Lookahead {
    private final Propagation state;
    private final Runnable interrupt;

    /** For each cell, what it had left after the last probe that changed it, and which probe that was. */
    private final long[] implied;

    private final long[] impliedBy;
    private long probes;
    private int bestCell;
    private long bestDigit;
    private double bestScore;

    /** The interrupt is run at each cell; it may throw to stop the work. */
    public Lookahead(Propagation state, Runnable interrupt) {
        this.state = state;
        this.interrupt = interrupt;
        implied = new long[state.cellCount()];
        impliedBy = new long[state.cellCount()];
    }

    /** The cell to guess in, or -1 if none is open. */
    public int bestCell() {
        return bestCell;
    }

    /** The bit of its digit that settles the most. */
    public long bestDigit() {
        return bestDigit;
    }

    /** Goes round the cells of a settled state until a whole round changes nothing, and says whether it can still hold. */
    public boolean probeAll() {
        bestCell = -1;
        int cells = state.cellCount();
        for (int cell = 0, quiet = 0; quiet < cells; cell = cell + 1 == cells ? 0 : cell + 1, quiet++) {
            if (state.isOpen(cell)) {
                interrupt.run();
                int before = state.changes();
                probe(cell);
                if (state.changes() > before) {
                    if (!state.settle()) {
                        return false;
                    }
                    bestCell = -1;
                    quiet = -1;
                }
            }
        }
        return true;
    }

    /** Drops the first digit that fails. If the cell has two and neither does, keeps what follows from both. */
    private void probe(int cell) {
        int before = state.changes();
        long digits = state.digits(cell);
        int least = Integer.MAX_VALUE;
        int most = 0;
        long strongest = 0;
        int common = -1;
        for (long left = digits; left != 0; left &= left - 1) {
            long digit = Long.lowestOneBit(left);
            state.keep(cell, digit);
            boolean holds = state.settle();
            int settled = state.changes() - before;
            common = holds && Long.bitCount(digits) == 2 ? compare(before, left != digits) : -1;
            state.undo(before);
            if (!holds) {
                state.keep(cell, ~digit);
                return;
            }
            least = Math.min(least, settled);
            strongest = settled > most ? digit : strongest;
            most = Math.max(most, settled);
        }
        double score = least + Math.log((1.0 + most) / (1 + least));
        if (common >= 0) {
            state.keep(common, implied[common]);
        } else if (bestCell < 0 || score > bestScore) {
            bestCell = cell;
            bestDigit = strongest;
            bestScore = score;
        }
    }

    /** Notes what a first probe did; after a second, returns a cell that both narrowed alike, or -1. */
    private int compare(int before, boolean second) {
        probes += second ? 0 : 1;
        for (int change = before + 1; change < state.changes(); change++) {
            int cell = state.changedCell(change);
            if (cell >= implied.length) {
                continue;
            }
            if (!second) {
                implied[cell] = state.digits(cell);
                impliedBy[cell] = probes;
            } else if (impliedBy[cell] == probes && implied[cell] == state.digits(cell)) {
                return cell;
            }
        }
        return -1;
    }
}
