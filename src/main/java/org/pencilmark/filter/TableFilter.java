package org.pencilmark.filter;

import org.pencilmark.cover.Constraint;

/** Keeps the digits that are part of some tuple which still fits. Linear in the size of the table. */
final class TableFilter extends Filter {
    private final int[][] tuples;

    TableFilter(Constraint.Table table) {
        super(table.name(), table.cells());
        tuples = table.tuples().toArray(new int[0][]);
    }

    @Override
    boolean narrow(Propagation state) {
        long[] supported = state.scratch(cells.length);
        for (int[] tuple : tuples) {
            int fitting = 0;
            while (fitting < cells.length && (state.digits(cells[fitting]) >> tuple[fitting] & 1) != 0) {
                fitting++;
            }
            for (int i = 0; fitting == cells.length && i < cells.length; i++) {
                supported[i] |= 1L << tuple[i];
            }
        }
        for (int i = 0; i < cells.length; i++) {
            if (!state.keep(cells[i], supported[i])) {
                return false;
            }
        }
        return tuples.length > 0;
    }

    @Override
    boolean isThorough() {
        return true;
    }
}
