package org.pencilmark.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Drawn edges of a graph that hang together.
 *
 * @param tips the vertices at which just one of them ends
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LinePiece(int[] edges, List<Integer> tips) {
    /** All the pieces, in the order of their least edges. Takes the two vertices of each edge, and the edges at each vertex. */
    public static List<LinePiece> of(int[][] ends, int[][] edgesAt, IntPredicate isDrawn) {
        List<LinePiece> pieces = new ArrayList<>();
        boolean[] seen = new boolean[ends.length];
        int[] queue = new int[ends.length];
        for (int first = 0; first < seen.length; first++) {
            if (seen[first] || !isDrawn.test(first)) {
                continue;
            }
            seen[first] = true;
            queue[0] = first;
            int count = 1;
            List<Integer> tips = new ArrayList<>(2);
            for (int i = 0; i < count; i++) {
                for (int vertex : ends[queue[i]]) {
                    int drawn = 0;
                    for (int edge : edgesAt[vertex]) {
                        drawn += isDrawn.test(edge) ? 1 : 0;
                        if (isDrawn.test(edge) && !seen[edge]) {
                            seen[edge] = true;
                            queue[count++] = edge;
                        }
                    }
                    if (drawn == 1) {
                        tips.add(vertex);
                    }
                }
            }
            pieces.add(new LinePiece(Arrays.copyOf(queue, count), tips));
        }
        return pieces;
    }
}
