package org.pencilmark.infer;

import java.util.Arrays;
import org.pencilmark.board.Bits;
import org.pencilmark.limit.Deadline;

/**
 * Finds the candidates that some chain refutes, whatever its length. It follows all the assumptions at once, a bit for each,
 * and keeps no paths. So it is many times as fast as the {@link ChainSearch} that only those few candidates then need.
 */
final class Refutable {
    private final LinkGraph graph;
    private final int words;

    /** For each node in turn, the candidates whose assumption makes it false, and those that make it true. */
    private final long[] makeFalse;

    private final long[] makeTrue;

    /** The nodes that have been made false, or true, by further assumptions since that was last passed on. */
    private final boolean[] newlyFalse;

    private final boolean[] newlyTrue;

    private Refutable(LinkGraph graph) {
        this.graph = graph;
        words = Bits.sizedFor(graph.candidateCount()).length;
        int nodes = graph.nodes.size();
        makeFalse = new long[nodes * words];
        makeTrue = new long[nodes * words];
        newlyFalse = new boolean[nodes];
        newlyTrue = new boolean[nodes];
        for (int node = 0; node < nodes; node++) {
            System.arraycopy(graph.rivalsOf(node), 0, makeFalse, node * words, words);
            newlyFalse[node] = !Bits.isEmpty(graph.rivalsOf(node));
        }
    }

    /** Their indexes. */
    static long[] in(LinkGraph graph) {
        Refutable search = new Refutable(graph);
        search.follow(Integer.MAX_VALUE);
        long[] refuted = new long[search.words];
        for (int node = 0; node < graph.nodes.size(); node++) {
            for (int word = 0; word < refuted.length; word++) {
                refuted[word] |= search.makeTrue[node * search.words + word] & graph.rivalsOf(node)[word];
            }
        }
        return refuted;
    }

    /**
     * For each candidate, those that it makes false by a chain of at most so many strong links, or by none. A chain can be read
     * from either end, so they are also those that make it false.
     */
    static long[][] falseWithEach(LinkGraph graph, int longest) {
        Refutable search = new Refutable(graph);
        search.follow(longest);
        long[][] all = new long[graph.candidateCount()][];
        Arrays.setAll(all, candidate -> graph.rivals[candidate].clone());
        for (int node = 0; node < graph.nodes.size(); node++) {
            long[] rivals = graph.rivalsOf(node);
            for (int rival = Bits.next(rivals, 0); rival >= 0; rival = Bits.next(rivals, rival + 1)) {
                for (int word = 0; word < search.words; word++) {
                    all[rival][word] |= search.makeTrue[node * search.words + word];
                }
            }
        }
        return all;
    }

    private void follow(int longest) {
        for (int round = 0; round < longest && (round == 0 || followWeakLinks()); round++) {
            Deadline.checkCurrent();
            followStrongLinks();
        }
    }

    private void followStrongLinks() {
        for (int node = 0; node < newlyFalse.length; node++) {
            if (newlyFalse[node]) {
                newlyFalse[node] = false;
                for (int link : graph.linksOfNode[node]) {
                    for (int other : graph.nodesOfLink[link]) {
                        newlyTrue[other] |= other != node && add(makeFalse, node, makeTrue, other);
                    }
                }
            }
        }
    }

    /** Returns whether anything was new. */
    private boolean followWeakLinks() {
        boolean any = false;
        for (int node = 0; node < newlyTrue.length; node++) {
            if (newlyTrue[node]) {
                newlyTrue[node] = false;
                any = true;
                for (int rival : graph.rivalNodes(node)) {
                    newlyFalse[rival] |= add(makeTrue, node, makeFalse, rival);
                }
            }
        }
        return any;
    }

    /** Returns whether the set grew. */
    private boolean add(long[] sources, int from, long[] targets, int to) {
        long added = 0;
        for (int word = 0; word < words; word++) {
            added |= sources[from * words + word] & ~targets[to * words + word];
            targets[to * words + word] |= sources[from * words + word];
        }
        return added != 0;
    }
}
