package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pencilmark.constraint.SingleLoop;
import org.pencilmark.cover.Cover;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.search.sat.Clauses;

/** What being one loop means for the edges of a {@link PartialPuzzle}. The constraint has no items to say it with. */
final class LoopClauses {
    private static final int NONE = -1;

    private final SingleLoop loop;
    private final PartialPuzzle part;

    LoopClauses(SingleLoop loop, PartialPuzzle part) {
        this.loop = loop;
        this.part = part;
    }

    /** The part's edges cut the dots into groups. A loop leaves each group as often as it enters it. */
    void requireEvenCrossings() {
        Groups groups = new Groups();
        edges().filter(edge -> !isInPart(edge)).forEach(groups::join);
        Map<Integer, List<Integer>> borders = new TreeMap<>();
        edges().filter(edge -> !groups.isWithinOne(edge)).forEach(edge -> {
            for (int dot : loop.ends()[edge]) {
                borders.computeIfAbsent(groups.of(dot), key -> new ArrayList<>())
                        .add(drawn(edge));
            }
        });
        for (List<Integer> border : borders.values()) {
            part.clauses.atLeastOne(-border.stream().reduce(Clauses.FALSE, this::eitherAlone));
        }
    }

    /** If the way that was last found has a closed line and more, adds that this line is the whole loop, and returns true. */
    boolean refuseEarlyLoop() {
        BitSet drawn = new BitSet();
        edges().filter(edge -> isKnown(edge) && part.clauses.isTrue(drawn(edge)))
                .forEach(drawn::set);
        BitSet closed = closedLine(drawn);
        if (closed.isEmpty() || closed.equals(drawn)) {
            return false;
        }
        int isClosed = part.clauses.newVariable();
        part.clauses.atLeastOne(IntStream.concat(closed.stream().map(edge -> -drawn(edge)), IntStream.of(isClosed))
                .toArray());
        edges().filter(edge -> isKnown(edge) && !closed.get(edge))
                .forEach(edge -> part.clauses.atLeastOne(-isClosed, -drawn(edge)));
        return true;
    }

    /** Takes edges until one joins two dots that are joined already, and then takes away all loose ends. */
    private BitSet closedLine(BitSet drawn) {
        Groups groups = new Groups();
        BitSet line = new BitSet();
        for (int edge = drawn.nextSetBit(0); edge != NONE; edge = drawn.nextSetBit(edge + 1)) {
            line.set(edge);
            if (groups.isWithinOne(edge)) {
                int[][] edgesAt = Cover.transpose(loop.ends(), groups.parent.length);
                IntStream.range(0, edgesAt.length).forEach(dot -> trim(line, edgesAt, dot));
                return line;
            }
            groups.join(edge);
        }
        return new BitSet();
    }

    private void trim(BitSet line, int[][] edgesAt, int from) {
        int dot = from;
        while (Arrays.stream(edgesAt[dot]).filter(line::get).count() == 1) {
            int edge = Arrays.stream(edgesAt[dot]).filter(line::get).sum();
            line.clear(edge);
            dot = loop.ends()[edge][0] + loop.ends()[edge][1] - dot;
        }
    }

    /** A literal that is true if just one of the two is. */
    private int eitherAlone(int one, int other) {
        if (Math.abs(other) == Clauses.TRUE) {
            return other == Clauses.TRUE ? -one : one;
        }
        int odd = part.clauses.newVariable();
        part.clauses.atLeastOne(-odd, one, other);
        part.clauses.atLeastOne(-odd, -one, -other);
        part.clauses.atLeastOne(odd, -one, other);
        part.clauses.atLeastOne(odd, one, -other);
        return odd;
    }

    private IntStream edges() {
        return IntStream.range(0, loop.cells().length);
    }

    private boolean isInPart(int edge) {
        return part.cells.get(loop.cells()[edge]);
    }

    private boolean isKnown(int edge) {
        return isInPart(edge) || part.board.digit(loop.cells()[edge]) != 0;
    }

    private int drawn(int edge) {
        return part.literal(part.board.numbering().of(loop.cells()[edge], Kind.MARKED));
    }

    /** The dots, in groups that edges have joined. */
    private final class Groups {
        private final int[] parent = IntStream.rangeClosed(
                        0,
                        edges().flatMap(edge -> Arrays.stream(loop.ends()[edge]))
                                .max()
                                .orElse(0))
                .toArray();

        int of(int dot) {
            int root = dot;
            while (parent[root] != root) {
                parent[root] = parent[parent[root]];
                root = parent[root];
            }
            return root;
        }

        boolean isWithinOne(int edge) {
            return of(loop.ends()[edge][0]) == of(loop.ends()[edge][1]);
        }

        void join(int edge) {
            parent[of(loop.ends()[edge][0])] = of(loop.ends()[edge][1]);
        }
    }
}
