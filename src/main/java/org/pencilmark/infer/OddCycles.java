package org.pencilmark.infer;

import java.util.Arrays;
import java.util.Optional;
import org.pencilmark.board.Bits;
import org.pencilmark.limit.Deadline;

/**
 * Finds a shortest cycle of odd length, by a breadth-first search from each cell. Two neighbours at the same distance
 * from the start close a walk of odd length, and the shortest of all such walks passes no cell twice.
 */
public final class OddCycles {
    private OddCycles() {}

    /** The indexes of its cells in turn, if the graph has one of at most so many cells. */
    public static Optional<int[]> shortest(long[] cells, long[][] neighbours, int longest) {
        int[] best = null;
        int[] distance = new int[neighbours.length];
        int[] parent = new int[neighbours.length];
        int[] queue = new int[Bits.size(cells)];
        for (int start = Bits.next(cells, 0); start >= 0; start = Bits.next(cells, start + 1)) {
            Deadline.tick();
            Arrays.fill(distance, -1);
            distance[start] = 0;
            queue[0] = start;
            for (int head = 0, tail = 1; head < tail; head++) {
                int cell = queue[head];
                int length = 2 * distance[cell] + 1;
                if (length > longest || (best != null && length >= best.length)) {
                    break;
                }
                long[] onward = neighbours[cell];
                for (int next = Bits.next(onward, 0); next >= 0; next = Bits.next(onward, next + 1)) {
                    if (distance[next] < 0) {
                        distance[next] = distance[cell] + 1;
                        parent[next] = cell;
                        queue[tail++] = next;
                    } else if (distance[next] == distance[cell] && (best == null || length < best.length)) {
                        best = joined(cell, next, parent, length);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** From the start out to one cell, and back from the other. */
    private static int[] joined(int one, int other, int[] parent, int length) {
        int[] cycle = new int[length];
        for (int place = length / 2, out = one, back = other; place > 0; place--) {
            cycle[place] = out;
            cycle[length - place] = back;
            out = parent[out];
            back = parent[back];
            cycle[0] = out;
        }
        return cycle;
    }
}
