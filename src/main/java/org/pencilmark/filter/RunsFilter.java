package org.pencilmark.filter;

import org.pencilmark.cover.Constraint;

/** The complete line filter: keeps what is part of some arrangement of the runs. */
final class RunsFilter extends Filter {
    private final Arrangements arrangements;

    RunsFilter(Constraint.Runs runs) {
        super(runs.name(), runs.cells());
        arrangements = new Arrangements(runs.lengths());
    }

    @Override
    boolean narrow(Propagation state) {
        long[] table = state.scratch(arrangements.tableSize(cells.length));
        if (!arrangements.fill(table, cells, state.digits)) {
            return false;
        }
        for (int i = 0; i < cells.length; i++) {
            if (state.isOpen(cells[i])) {
                state.keep(cells[i], arrangements.digitsAt(table, i));
            }
        }
        return true;
    }

    @Override
    boolean isThorough() {
        return true;
    }
}
