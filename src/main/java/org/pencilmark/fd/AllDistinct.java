package org.pencilmark.fd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Removes every value that is in no assignment of different values, by Régin's algorithm: a maximum matching of
 * variables to values, then the strongly connected components of its residual graph. O(n * edges). It works on the open
 * variables only, so it is posted beside an {@link AllDifferent}, which deals with the fixed ones first.
 */
public final class AllDistinct extends Propagator {
    public AllDistinct(IntVar... vars) {
        super(Event.DOMAIN, true, vars);
    }

    @Override
    boolean propagate() {
        int open = openCount();
        // A variable with a value for each of the open ones can always be matched, so it stays out of the graph.
        List<IntVar> tight = new ArrayList<>();
        List<IntVar> loose = new ArrayList<>();
        for (IntVar variable : vars) {
            if (!variable.isFixed()) {
                (variable.domain().size() < open ? tight : loose).add(variable);
            }
        }
        if (tight.size() > 1) {
            new ValueGraph(tight).prune(loose);
        }
        return open <= 1;
    }

    /** An arc leads from a variable to the holder of each other value that it could take. */
    private static final class ValueGraph {
        private static final int NONE = -1;

        private final List<IntVar> nodes;
        private final long[] values;
        private final int[][] edges;
        private final int[] holder;
        private final int[] visit;
        private final int[] low;
        private final int[] component;
        private final int[] stack;

        /** Whether the variable can give up its value, by a chain of moves that ends at a free one. */
        private final boolean[] movable;

        private int clock;
        private int height;

        ValueGraph(List<IntVar> nodes) {
            this.nodes = nodes;
            int count = nodes.size();
            long[][] own = new long[count][];
            Arrays.setAll(own, node -> nodes.get(node).domain().values());
            values = Domain.of(concatenate(own)).values();
            edges = new int[count][];
            for (int node = 0; node < count; node++) {
                edges[node] = new int[own[node].length];
                for (int i = 0; i < own[node].length; i++) {
                    edges[node][i] = Arrays.binarySearch(values, own[node][i]);
                }
            }
            holder = new int[values.length];
            Arrays.fill(holder, NONE);
            visit = new int[count];
            low = new int[count];
            component = new int[count];
            stack = new int[count];
            movable = new boolean[count];
        }

        private static long[] concatenate(long[][] parts) {
            int size = 0;
            for (long[] part : parts) {
                size += part.length;
            }
            long[] all = new long[size];
            for (long[] part : parts) {
                size -= part.length;
                System.arraycopy(part, 0, all, size, part.length);
            }
            return all;
        }

        void prune(List<IntVar> loose) {
            for (int node = 0; node < edges.length; node++) {
                Failure.unless(augment(node, node + 1));
            }
            Arrays.fill(visit, 0);
            for (int node = 0; node < edges.length; node++) {
                if (visit[node] == 0) {
                    explore(node);
                }
            }
            for (int node = 0; node < edges.length; node++) {
                for (int value : edges[node]) {
                    if (isReserved(value) && component[holder[value]] != component[node]) {
                        nodes.get(node).remove(values[value]);
                    }
                }
            }
            for (int value = 0; value < values.length; value++) {
                for (int i = 0; i < loose.size() && isReserved(value); i++) {
                    loose.get(i).remove(values[value]);
                }
            }
        }

        private boolean isReserved(int value) {
            return holder[value] != NONE && !movable[holder[value]];
        }

        private boolean augment(int node, int attempt) {
            visit[node] = attempt;
            for (int value : edges[node]) {
                if (holder[value] == NONE) {
                    holder[value] = node;
                    return true;
                }
            }
            for (int value : edges[node]) {
                if (visit[holder[value]] != attempt && augment(holder[value], attempt)) {
                    holder[value] = node;
                    return true;
                }
            }
            return false;
        }

        /** Tarjan's algorithm. */
        private void explore(int node) {
            visit[node] = ++clock;
            low[node] = clock;
            int bottom = height;
            stack[height++] = node;
            for (int value : edges[node]) {
                int next = holder[value];
                if (next != NONE && visit[next] == 0) {
                    explore(next);
                }
                if (next != NONE && component[next] == 0) {
                    low[node] = Math.min(low[node], low[next]);
                }
                movable[node] |= next == NONE || movable[next];
            }
            if (low[node] == visit[node]) {
                for (; height > bottom; height--) {
                    component[stack[height - 1]] = visit[node];
                    movable[stack[height - 1]] = movable[node];
                }
            }
        }
    }
}
