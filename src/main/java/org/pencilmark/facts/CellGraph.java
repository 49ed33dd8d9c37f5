package org.pencilmark.facts;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.CycleSearch;
import org.pencilmark.infer.OddCycles;

/** Some cells, and which of them are joined, as a graph to search for cycles. */
public final class CellGraph {
    final Cells cells;

    /** The cells that may stand by in a house that joins two others. */
    private final Cells spared;

    /** By cell, those that it is joined to. */
    private final long[][] neighbours;

    private CellGraph(Cells cells, Cells spared) {
        this.cells = cells;
        this.spared = spared;
        neighbours = new long[cells.grid.cellCount()][];
        Arrays.fill(neighbours, Bits.NONE);
    }

    /** Joins the cells that see each other. */
    static CellGraph bySight(Cells cells) {
        CellGraph graph = new CellGraph(cells, cells);
        cells.each()
                .forEach(cell -> graph.neighbours[cell.index] =
                        cell.peers().common(cells).words());
        return graph;
    }

    /** Joins two cells if some house has no others of the cells, but for spared ones. */
    static CellGraph byHouses(Cells cells, Cells spared) {
        CellGraph graph = new CellGraph(cells, spared);
        for (Cell cell : cells.each()) {
            graph.neighbours[cell.index] = cell.peers()
                    .common(cells)
                    .where(other -> graph.houseJoining(cell.plus(other)).isPresent())
                    .words();
        }
        return graph;
    }

    /**
     * The cycles of up to so many cells that have some of the core, at most {@code spare} other cells, and no three in a
     * house. There is one for each set of cells. Their number grows quickly with {@code spare}.
     */
    public List<Cycle> cycles(int longest, Cells core, int spare) {
        return CycleSearch.all(cells.grid.layout, neighbours, core.common(cells).words(), spare, longest).stream()
                .map(path -> new Cycle(this, path))
                .toList();
    }

    /** A shortest cycle with an odd number of cells, as a list of one; or none, if all have more cells than this. */
    public List<Cycle> shortestOddCycle(int longest) {
        return OddCycles.shortest(cells.words(), neighbours, longest).stream()
                .map(path -> new Cycle(this, path))
                .toList();
    }

    /** Of the houses that join two cells, the one with the fewest others. */
    Optional<House> houseJoining(Cells two) {
        return two.first().houses().each().stream()
                .filter(house -> two.within(house.cells())
                        && cells.common(house.cells()).without(two).within(spared))
                .min(Comparator.comparingInt(
                        house -> cells.common(house.cells()).size()));
    }

    @Override
    public String toString() {
        return "the graph of " + cells;
    }
}
