package org.pencilmark.cover;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Kind;

/** Finds out whether a solution of the cover has just one loop, and if not, what no solution may have again. */
final class LoopCuts {
    private final Numbering numbering;
    private final Constraint.Loop loop;
    private final int[][] edgesAt;

    /** The cells of each table that needs a mark. A loop that passes none of one's cannot be the whole solution. */
    private final List<int[]> needy = new ArrayList<>();

    LoopCuts(Numbering numbering, Constraint.Loop loop, List<Constraint> all) {
        this.numbering = numbering;
        this.loop = loop;
        edgesAt = loop.edgesAt();
        for (Constraint other : all) {
            if (loop.cells().length == numbering.shape().cellCount()
                    && other instanceof Constraint.Table table
                    && table.tuples().stream()
                            .allMatch(tuple -> Arrays.stream(tuple).anyMatch(digit -> digit == Kind.MARKED))) {
                needy.add(table.cells());
            }
        }
    }

    /** Sets of the chosen options that are never all in a solution; none if these are one. */
    List<int[]> of(int[] options) {
        int[] digits = numbering.grid(options);
        List<BitSet> parts = parts(digits);
        if (parts.isEmpty()) {
            return List.of(Arrays.stream(loop.cells())
                    .map(cell -> numbering.of(cell, Kind.CROSSED))
                    .toArray());
        }
        List<int[]> cuts = new ArrayList<>();
        for (int i = 0; parts.size() > 1 && i < parts.size(); i++) {
            BitSet part = parts.get(i);
            boolean tooSmall =
                    needy.stream().anyMatch(cells -> Arrays.stream(cells).noneMatch(part::get));
            IntStream other = parts.get((i + 1) % parts.size()).stream().limit(tooSmall ? 0 : 1);
            cuts.add(IntStream.concat(part.stream(), other)
                    .map(cell -> numbering.of(cell, Kind.MARKED))
                    .toArray());
        }
        return cuts;
    }

    private List<BitSet> parts(int[] digits) {
        List<BitSet> parts = new ArrayList<>();
        boolean[] seen = new boolean[loop.cells().length];
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int first = 0; first < seen.length; first++) {
            BitSet part = new BitSet();
            waiting.add(first);
            while (!waiting.isEmpty()) {
                int edge = waiting.remove();
                if (!seen[edge] && digits[loop.cells()[edge]] == Kind.MARKED) {
                    seen[edge] = true;
                    part.set(loop.cells()[edge]);
                    Arrays.stream(loop.ends()[edge])
                            .flatMap(end -> Arrays.stream(edgesAt[end]))
                            .forEach(waiting::add);
                }
            }
            if (!part.isEmpty()) {
                parts.add(part);
            }
        }
        return parts;
    }
}
