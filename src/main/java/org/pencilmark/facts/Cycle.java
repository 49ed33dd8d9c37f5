package org.pencilmark.facts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.board.Bits;

/** Cells of a {@link CellGraph}, each joined to the next and the last to the first. In a sentence it reads "r1c1-r1c5-r2c4". */
public final class Cycle {
    private final CellGraph graph;
    private final Grid grid;
    private final int[] path;
    private final Cells cells;

    Cycle(CellGraph graph, int[] path) {
        this.graph = graph;
        this.path = path;
        grid = graph.cells.grid;
        cells = grid.cellsAt(path);
    }

    public Cells cells() {
        return cells;
    }

    /** The number of cells. */
    public int size() {
        return path.length;
    }

    /** Whether every house has two of its cells, or none. */
    public boolean isPaired() {
        for (int cell : path) {
            for (int house : grid.layout.housesOf(cell)) {
                if (Bits.commonSize(cells.words(), grid.houseAt(house).cells().words()) != 2) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether two digits could take turns all the way round, with no two cells that see each other the same. */
    public boolean isAlternating() {
        for (int i = 0; i < path.length; i++) {
            for (int j = i + 2; j < path.length; j += 2) {
                if (grid.cellAt(path[i]).sees(grid.cellAt(path[j]))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The houses that join each cell to the next. */
    public Houses houses() {
        return steps().stream()
                .flatMap(two -> graph.houseJoining(two).stream())
                .map(Houses::of)
                .reduce(new Houses(grid, Bits.NONE), Houses::plus);
    }

    /** The cells of the graph that lie in one of those houses, beside the two that it joins. */
    public Cells bystanders() {
        return steps().stream()
                .flatMap(two -> graph.houseJoining(two).stream()
                        .map(house -> graph.cells.common(house.cells()).without(two)))
                .reduce(grid.cellsAt(), Cells::plus);
    }

    private List<Cells> steps() {
        return IntStream.range(0, path.length)
                .mapToObj(i -> grid.cellsAt(path[i], path[(i + 1) % path.length]))
                .toList();
    }

    @Override
    public String toString() {
        return Arrays.stream(path).mapToObj(grid::cellAt).map(Cell::toString).collect(Collectors.joining("-"));
    }
}
