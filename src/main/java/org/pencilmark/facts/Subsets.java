package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;

/** Lists the subsets of some open cells that have few digits for their size. */
final class Subsets {
    private final List<Cell> cells;
    private final int most;
    private final int spare;
    private final List<Cells> found = new ArrayList<>();

    private Subsets(List<Cell> cells, int most, int spare) {
        this.cells = cells;
        this.most = most;
        this.spare = spare;
    }

    static List<Cells> of(Cells cells, int most, int spare) {
        Subsets subsets = new Subsets(cells.where(cell -> cell.count() > 1).each(), most, spare);
        subsets.extend(0, 0, 0, Bits.sizedFor(cells.grid.cellCount()));
        return subsets.found;
    }

    private void extend(int from, int size, long digits, long[] chosen) {
        for (int next = from; next < cells.size() && size < most; next++) {
            Cell cell = cells.get(next);
            long all = digits | cell.digits().mask();
            if (Long.bitCount(all) - spare <= Math.min(most, size + cells.size() - next)) {
                cell.grid.pulse.run();
                long[] more = chosen.clone();
                Bits.set(more, cell.index);
                if (Long.bitCount(all) - spare <= size + 1) {
                    found.add(new Cells(cell.grid, more));
                }
                extend(next + 1, size + 1, all, more);
            }
        }
    }
}
