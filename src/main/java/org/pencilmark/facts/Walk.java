package org.pencilmark.facts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Evidence;

/** A breadth-first search along weak and strong links in turn. Each round passes one more strong link. */
final class Walk extends Consequences {
    private static final int SOURCE = -1;

    /** For a false candidate or node, the true node that it is weakly linked to. */
    private final int[] candidateCause;

    private final int[] nodeCause;

    /** For a true node, the false node and the strong link that it was reached by. */
    private final int[] trueCause;

    private final int[] trueLink;
    private final boolean[] isFalse;
    private final boolean[] isTrue;
    private final int[] queue;
    private int head;
    private int tail;

    Walk(LinkGraph graph, int assumed) {
        super(graph, assumed);
        int nodes = graph.nodes.size();
        candidateCause = new int[graph.candidateCount()];
        nodeCause = new int[nodes];
        trueCause = new int[nodes];
        trueLink = new int[nodes];
        isFalse = new boolean[nodes];
        isTrue = new boolean[nodes];
        queue = new int[nodes];
    }

    @Override
    boolean advance() {
        if (round() == 0) {
            spread(SOURCE, graph.rivals[assumed], graph.nodesWithin(graph.rivals[assumed]));
        }
        for (int end = round() == 0 ? 0 : tail; head < end; head++) {
            spread(queue[head], graph.rivalsOf(queue[head]), graph.rivalNodes(queue[head]));
        }
        return head < tail;
    }

    private void spread(int truth, long[] rivals, int[] rivalNodes) {
        falsify(rivals, candidate -> candidateCause[candidate] = truth);
        for (int node : rivalNodes) {
            if (isFalse[node]) {
                continue;
            }
            isFalse[node] = true;
            nodeCause[node] = truth;
            for (int link : graph.linksOfNode[node]) {
                for (int other : graph.nodesOfLink[link]) {
                    if (other != node && !isTrue[other]) {
                        isTrue[other] = true;
                        trueCause[other] = node;
                        trueLink[other] = link;
                        queue[tail++] = other;
                    }
                }
            }
        }
    }

    /** The first chain within these lengths that leads from the assumption to its being false. */
    Optional<Chain> chainBack(int shortest, int longest) {
        extend(longest, shortest > 1 ? -1 : assumed);
        if (roundOf(assumed) > longest) {
            return Optional.empty();
        }
        return roundOf(assumed) >= shortest
                ? Optional.of(chainTo(candidateCause[assumed]))
                : Arrays.stream(queue, 0, head)
                        .filter(node -> Bits.has(graph.rivalsOf(node), assumed))
                        .mapToObj(this::chainTo)
                        .filter(chain -> chain.length() >= shortest && chain.length() <= longest)
                        .findFirst();
    }

    /** If nothing leads back to the assumption, nothing leads back to a candidate that it makes true, or it would. */
    void addSafe(BitSet safe) {
        if (head == tail && roundOf(assumed) == Integer.MAX_VALUE) {
            for (int i = 0; i < tail; i++) {
                if (graph.nodes.get(queue[i]).size() == 1) {
                    safe.set(graph.indexes(graph.nodes.get(queue[i]))[0]);
                }
            }
        }
    }

    /** From a node that is weakly linked to the assumption, to a true one. */
    private Chain chainTo(int last) {
        Deque<Candidates> nodes = new ArrayDeque<>();
        Deque<StrongLink> links = new ArrayDeque<>();
        for (int node = last; node != SOURCE; node = nodeCause[trueCause[node]]) {
            nodes.addFirst(graph.nodes.get(node));
            nodes.addFirst(graph.nodes.get(trueCause[node]));
            links.addFirst(graph.links.get(trueLink[node]));
        }
        return new Chain(graph, List.copyOf(nodes), List.copyOf(links));
    }

    @Override
    Branch branch(int candidate) {
        Candidates first = graph.candidate(assumed);
        Candidates last = graph.candidate(candidate);
        if (roundOf(candidate) == 0) {
            return new Branch(first, List.of(), List.of(Argument.link(first, last, false)), first + "-" + last);
        }
        Chain chain = chainTo(candidateCause[candidate]);
        List<Evidence.Link> links = new ArrayList<>(List.of(Argument.link(first, chain.start(), false)));
        links.addAll(chain.path());
        links.add(Argument.link(chain.finish(), last, false));
        return new Branch(first, chain.truths(), links, first + "-" + chain.eureka() + "-" + last);
    }
}
