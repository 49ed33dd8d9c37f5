package org.pencilmark.infer;

import org.pencilmark.board.Bits;
import org.pencilmark.limit.Deadline;

/**
 * Finds the candidates that some chain refutes, whatever its length. It follows whole sets of nodes at a time and keeps no
 * paths, so it is many times as fast as the {@link ChainSearch} that only those few candidates then need.
 */
final class Refutable {
    private final LinkGraph graph;

    /** For each node, those that are true if it is false; and those that are if it is true, once that is worked out. */
    private final long[][] ifFalse;

    private final long[][] ifTrue;
    private final int[] queue;

    private Refutable(LinkGraph graph) {
        this.graph = graph;
        int nodes = graph.nodes.size();
        ifFalse = new long[nodes][Bits.sizedFor(nodes).length];
        ifTrue = new long[nodes][];
        queue = new int[nodes];
        for (int[] ends : graph.nodesOfLink) {
            for (int end : ends) {
                for (int other : ends) {
                    if (other != end) {
                        Bits.set(ifFalse[end], other);
                    }
                }
            }
        }
    }

    /** Their indexes. */
    static long[] in(LinkGraph graph) {
        Refutable search = new Refutable(graph);
        long[] refuted = Bits.sizedFor(graph.candidateCount());
        long[] safe = Bits.sizedFor(graph.candidateCount());
        for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
            Deadline.tick();
            if (!Bits.has(safe, candidate) && search.refutes(candidate, safe)) {
                Bits.set(refuted, candidate);
            }
        }
        return refuted;
    }

    /** If no chain refutes the candidate, none refutes what it makes true, so those are added to the safe ones. */
    private boolean refutes(int candidate, long[] safe) {
        long[] reached = madeTrue(graph.nodesWithin(graph.rivals[candidate]));
        int count = 0;
        for (int node = Bits.next(reached, 0); node >= 0; node = Bits.next(reached, node + 1)) {
            queue[count++] = node;
        }
        for (int head = 0; head < count; head++) {
            if (Bits.has(graph.rivalsOf(queue[head]), candidate)) {
                return true;
            }
            long[] next = ifTrue(queue[head]);
            for (int word = 0; word < next.length; word++) {
                for (long fresh = next[word] & ~reached[word]; fresh != 0; fresh &= fresh - 1) {
                    queue[count++] = (word << 6) + Long.numberOfTrailingZeros(fresh);
                }
                reached[word] |= next[word];
            }
        }
        for (int i = 0; i < count; i++) {
            if (graph.nodes.get(queue[i]).length == 1) {
                Bits.set(safe, graph.first(queue[i]));
            }
        }
        return false;
    }

    private long[] ifTrue(int node) {
        if (ifTrue[node] == null) {
            ifTrue[node] = madeTrue(graph.rivalNodes(node));
        }
        return ifTrue[node];
    }

    private long[] madeTrue(int[] falseNodes) {
        long[] made = Bits.sizedFor(queue.length);
        for (int node : falseNodes) {
            for (int word = 0; word < made.length; word++) {
                made[word] |= ifFalse[node][word];
            }
        }
        return made;
    }
}
