package org.pencilmark.cover;

import java.util.Arrays;
import java.util.List;

/** What must hold in a solution. Candidates go by their {@link Numbering}; the arrays are never changed. */
@SuppressWarnings("ArrayRecordComponent") // Read in hot loops, and never compared.
public sealed interface Constraint {
    /** What it is about, such as "5 in row 3". */
    String name();

    /** One that is about whole cells. */
    sealed interface OfCells extends Constraint {
        int[] cells();
    }

    /** One of the candidates is true and no other; or, unless {@code needed}, none is. */
    record OneOf(String name, int[] candidates, boolean needed) implements Constraint {}

    /** The cells hold different digits, which make up one of the sets. A set has a bit for each of its digits. */
    record DigitSets(String name, int[] cells, long[] sets) implements OfCells {}

    /** The digits of the cells, in order, are one of the tuples. No tuple is listed twice. */
    record Table(String name, int[] cells, List<int[]> tuples) implements OfCells {}

    /** The marked cells, in order, make runs of just these lengths. */
    record Runs(String name, int[] cells, int[] lengths) implements OfCells {
        /** How far the runs can move together; below 0 if they do not fit. */
        public int slack() {
            return cells.length - Arrays.stream(lengths).sum() - Math.max(0, lengths.length - 1);
        }
    }

    /**
     * The cells are the edges of a graph, and the marked ones, of which there are some, hang together. Other constraints
     * see to it that a vertex has two of them or none, which makes them one loop.
     *
     * @param ends for each of the cells, its two vertices, numbered from 0
     */
    record Loop(String name, int[] cells, int[][] ends) implements OfCells {
        /** For each vertex, its edges, by their place among the cells. */
        public int[][] edgesAt() {
            return Cover.transpose(
                    ends,
                    1 + Arrays.stream(ends).flatMapToInt(Arrays::stream).max().orElse(0));
        }
    }
}
