package org.pencilmark.filter;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.cover.Constraint;

/**
 * Follows the line through one vertex. If it is closed, nothing else is marked; and it may not be closed while another
 * line is left out. That some edge is marked is left to the cover's veto.
 */
final class LoopFilter extends Filter {
    private static final int NONE = -1;

    private final Constraint.Loop loop;
    private final int[][] edgesAt;
    private final int vertex;

    private LoopFilter(Constraint.Loop loop, int[][] edgesAt, int vertex) {
        super(
                loop.name(),
                Arrays.stream(edgesAt[vertex]).map(edge -> loop.cells()[edge]).toArray());
        this.loop = loop;
        this.edgesAt = edgesAt;
        this.vertex = vertex;
    }

    static List<LoopFilter> of(Constraint.Loop loop) {
        int[][] edgesAt = loop.edgesAt();
        return IntStream.range(0, edgesAt.length)
                .mapToObj(vertex -> new LoopFilter(loop, edgesAt, vertex))
                .toList();
    }

    @Override
    boolean narrow(Propagation state) {
        int first = next(state, vertex, NONE);
        if (first == NONE) {
            return true;
        }
        long[] line = state.scratch((loop.cells().length + 63) >>> 6);
        int one = follow(state, first, line);
        if (one == vertex) {
            return crossAllBut(state, line);
        }
        int other = follow(state, next(state, vertex, first), line);
        if (one == NONE || other == NONE) {
            return true;
        }
        for (int edge : edgesAt[one]) {
            if (beyond(edge, one) == other && state.isOpen(loop.cells()[edge]) && hasOthers(state, line)) {
                state.keep(loop.cells()[edge], CROSSED);
            }
        }
        return true;
    }

    /** The vertex where the line ends or comes back; or none, if it runs into itself at a branch. */
    private int follow(Propagation state, int first, long[] line) {
        int at = vertex;
        for (int edge = first; edge != NONE; edge = at == vertex ? NONE : next(state, at, edge)) {
            if (isIn(line, edge)) {
                return NONE;
            }
            line[edge >>> 6] |= 1L << edge;
            at = beyond(edge, at);
        }
        return at;
    }

    private int next(Propagation state, int at, int cameBy) {
        for (int edge : edgesAt[at]) {
            if (edge != cameBy && state.digits(loop.cells()[edge]) == MARKED) {
                return edge;
            }
        }
        return NONE;
    }

    private boolean crossAllBut(Propagation state, long[] line) {
        if (hasOthers(state, line)) {
            return false;
        }
        for (int edge = 0; edge < loop.cells().length; edge++) {
            if (!isIn(line, edge)) {
                state.keep(loop.cells()[edge], CROSSED);
            }
        }
        return true;
    }

    private boolean hasOthers(Propagation state, long[] line) {
        for (int edge = 0; edge < loop.cells().length; edge++) {
            if (state.digits(loop.cells()[edge]) == MARKED && !isIn(line, edge)) {
                return true;
            }
        }
        return false;
    }

    private int beyond(int edge, int end) {
        return loop.ends()[edge][0] + loop.ends()[edge][1] - end;
    }

    private static boolean isIn(long[] line, int edge) {
        return (line[edge >>> 6] >> edge & 1) != 0;
    }
}
