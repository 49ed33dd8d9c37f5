package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Shape;

/** Colours the squares of a Slitherlink, and the outside, by the side of the loop that the decided edges put them on. */
final class Sides {
    private final Grid grid;

    /** Squares count from 0 in reading order, and the outside comes last. */
    private final int[][] edgesOf;

    private final int[][] squaresOf;

    /** Twice a square's cluster, plus its side within that. */
    private int @Nullable [] colours;

    Sides(Grid grid) {
        this.grid = grid;
        Shape shape = grid.layout.shape();
        int squares = shape.width() * shape.height();
        edgesOf = new int[squares + 1][];
        Arrays.setAll(
                edgesOf,
                square -> square == squares
                        ? new int[0]
                        : grid.around(2 * (square / shape.width() + 1), 2 * (square % shape.width() + 1)));
        int[][] inner = Cover.transpose(edgesOf, grid.cellCount());
        edgesOf[squares] = IntStream.range(0, inner.length)
                .filter(edge -> inner[edge].length == 1)
                .toArray();
        squaresOf = Cover.transpose(edgesOf, grid.cellCount());
    }

    void forget() {
        colours = null;
    }

    List<Detour> roundEdges() {
        List<Detour> found = new ArrayList<>();
        for (int edge = 0; edge < squaresOf.length; edge++) {
            if (grid.cellAt(edge).isOpen()) {
                add(found, squaresOf[edge][0], squaresOf[edge][1], edge);
            }
        }
        return found;
    }

    List<Detour> round(Square square) {
        int own = (square.row / 2 - 1) * grid.layout.shape().width() + square.column / 2 - 1;
        int[] open = Arrays.stream(square.members)
                .filter(edge -> grid.cellAt(edge).isOpen())
                .toArray();
        List<Detour> found = new ArrayList<>();
        for (int i = 0; i < open.length; i++) {
            for (int j = 0; j < i; j++) {
                add(found, beyond(open[i], own), beyond(open[j], own), open[i], open[j]);
            }
        }
        return found;
    }

    private void add(List<Detour> found, int from, int to, int... gates) {
        int difference = colours()[from] ^ colours()[to];
        if (difference <= 1) {
            found.add(new Detour(grid.cellsAt(gates), difference == 1, () -> way(from, to)));
        }
    }

    private int[] colours() {
        if (colours == null) {
            int[] painted = new int[edgesOf.length];
            int[] cameBy = unreached();
            int[] queue = new int[edgesOf.length];
            for (int root = 0; root < painted.length; root++) {
                int reached = cameBy[root] < 0 ? spread(root, cameBy, queue) : 0;
                for (int i = 0; i < reached; i++) {
                    int edge = cameBy[queue[i]];
                    painted[queue[i]] = i == 0
                            ? 2 * root
                            : painted[beyond(edge, queue[i])]
                                    ^ (grid.cellAt(edge).digit() == Kind.MARKED ? 1 : 0);
                }
            }
            colours = painted;
        }
        return colours;
    }

    private Cells way(int from, int to) {
        int[] cameBy = unreached();
        spread(from, cameBy, new int[edgesOf.length]);
        IntStream.Builder edges = IntStream.builder();
        for (int at = to; at != from; at = beyond(cameBy[at], at)) {
            edges.add(cameBy[at]);
        }
        return grid.cellsAt(edges.build().toArray());
    }

    /** Breadth first over decided edges. Returns how many squares it put in the queue. */
    private int spread(int root, int[] cameBy, int[] queue) {
        int count = 1;
        queue[0] = root;
        cameBy[root] = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            for (int edge : edgesOf[queue[i]]) {
                int next = beyond(edge, queue[i]);
                if (cameBy[next] < 0 && grid.cellAt(edge).isFilled()) {
                    cameBy[next] = edge;
                    queue[count++] = next;
                }
            }
        }
        return count;
    }

    private int[] unreached() {
        int[] cameBy = new int[edgesOf.length];
        Arrays.fill(cameBy, -1);
        return cameBy;
    }

    private int beyond(int edge, int square) {
        return squaresOf[edge][0] + squaresOf[edge][1] - square;
    }
}
