package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Board;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Kind;

/** Colours the squares of a Slitherlink, and the outside, by the side of the loop that the decided edges put them on. */
public final class LoopSides {
    private final Board board;

    /** For each square, and last for the outside. */
    private final int[][] edgesOf;

    private final int[][] squaresOf;

    /** Twice a square's cluster, plus its side within that. */
    private int @Nullable [] colours;

    /**
     * A round trip that crosses one or two open edges, its gates, and otherwise only decided ones.
     *
     * @param odd whether an odd number of the decided edges is drawn
     * @param way the decided edges of the shortest such trip
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Trip(int[] gates, boolean odd, Supplier<int[]> way) {}

    /** Takes the edges round each square. */
    public LoopSides(Board board, int[][] sidesOfSquare) {
        this.board = board;
        int squares = sidesOfSquare.length;
        edgesOf = Arrays.copyOf(sidesOfSquare, squares + 1);
        edgesOf[squares] = new int[0];
        int[][] inner = Cover.transpose(edgesOf, board.cellCount());
        edgesOf[squares] = IntStream.range(0, inner.length)
                .filter(edge -> inner[edge].length == 1)
                .toArray();
        squaresOf = Cover.transpose(edgesOf, board.cellCount());
    }

    /** Drops the colours, after an edge has changed. */
    public void invalidate() {
        colours = null;
    }

    /** The trips through one open edge. */
    public List<Trip> roundEdges() {
        List<Trip> found = new ArrayList<>();
        for (int edge = 0; edge < squaresOf.length; edge++) {
            if (board.digit(edge) == 0) {
                add(found, squaresOf[edge][0], squaresOf[edge][1], edge);
            }
        }
        return found;
    }

    /** The trips through two open sides of a square. */
    public List<Trip> round(int own) {
        int[] open = Arrays.stream(edgesOf[own])
                .filter(edge -> board.digit(edge) == 0)
                .toArray();
        List<Trip> found = new ArrayList<>();
        for (int i = 0; i < open.length; i++) {
            for (int j = 0; j < i; j++) {
                add(found, beyond(open[i], own), beyond(open[j], own), open[i], open[j]);
            }
        }
        return found;
    }

    private void add(List<Trip> found, int from, int to, int... gates) {
        int difference = colours()[from] ^ colours()[to];
        if (difference <= 1) {
            found.add(new Trip(gates, difference == 1, () -> way(from, to)));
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
                            : painted[beyond(edge, queue[i])] ^ (board.digit(edge) == Kind.MARKED ? 1 : 0);
                }
            }
            colours = painted;
        }
        return colours;
    }

    private int[] way(int from, int to) {
        int[] cameBy = unreached();
        spread(from, cameBy, new int[edgesOf.length]);
        IntStream.Builder edges = IntStream.builder();
        for (int at = to; at != from; at = beyond(cameBy[at], at)) {
            edges.add(cameBy[at]);
        }
        return edges.build().toArray();
    }

    /** Breadth first over decided edges. Returns how many squares it put in the queue. */
    private int spread(int root, int[] cameBy, int[] queue) {
        int count = 1;
        queue[0] = root;
        cameBy[root] = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            for (int edge : edgesOf[queue[i]]) {
                int next = beyond(edge, queue[i]);
                if (cameBy[next] < 0 && board.digit(edge) != 0) {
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
