package org.pencilmark.filter;

import org.pencilmark.cover.Constraint;

/** Keeps in each open cell the digits, not yet placed, of the sets that hold all the placed ones. */
final class SetsFilter extends Filter {
    private final long[] sets;

    SetsFilter(Constraint.DigitSets constraint) {
        super(constraint.name(), constraint.cells());
        sets = constraint.sets();
    }

    @Override
    boolean narrow(Propagation state) {
        long placed = 0;
        long anywhere = 0;
        for (int cell : cells) {
            if (!state.isOpen(cell) && (placed & state.digits(cell)) != 0) {
                return false;
            }
            placed |= state.isOpen(cell) ? 0 : state.digits(cell);
            anywhere |= state.digits(cell);
        }
        long possible = 0;
        for (long set : sets) {
            possible |= (placed & ~set) == 0 && (set & ~anywhere) == 0 ? set : 0;
        }
        for (int cell : cells) {
            if (!state.keep(cell, state.isOpen(cell) ? possible & ~placed : possible)) {
                return false;
            }
        }
        return true;
    }
}
