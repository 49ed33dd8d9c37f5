package org.pencilmark.infer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.limit.Deadline;

/** A breadth-first search along weak and strong links in turn. Each round passes one more strong link. */
final class ChainSearch extends Consequences {
    /** A node that is true, since a strong link joins it to a false one, which an earlier truth, or else the assumption, rules out. */
    private record Truth(
            int node, int link, int falseNode, @Nullable Truth cause) {}

    /** For a false candidate, the truth that it is weakly linked to, unless that is the assumption. */
    private final @Nullable Truth[] candidateCause;

    // Most searches end after a few of the graph's nodes, so nothing but a bit is kept for the rest.
    private final long[] falseNodes;
    private final long[] trueNodes;
    private final List<Truth> queue = new ArrayList<>();
    private int head;
    private int round = -1;

    ChainSearch(LinkGraph graph, int assumed) {
        super(graph, assumed);
        candidateCause = new Truth[graph.candidateCount()];
        falseNodes = Bits.sizedFor(graph.nodes.size());
        trueNodes = Bits.sizedFor(graph.nodes.size());
    }

    @Override
    void extend(int lastRound) {
        extend(lastRound, -1);
    }

    /** Stops early once the goal, if it is not -1, is false. */
    private void extend(int lastRound, int goal) {
        Deadline.checkCurrent();
        while ((round < 0 || head < queue.size()) && round < lastRound && (goal < 0 || !Bits.has(falsified, goal))) {
            round++;
            if (round == 0) {
                spread(null, graph.rivals[assumed], graph.nodesWithin(graph.rivals[assumed]));
            }
            for (int end = round == 0 ? 0 : queue.size(); head < end; head++) {
                Truth truth = queue.get(head);
                spread(truth, graph.rivalsOf(truth.node), graph.rivalNodes(truth.node));
            }
        }
    }

    private void spread(@Nullable Truth truth, long[] rivals, int[] rivalNodes) {
        for (int word = 0; word < rivals.length; word++) {
            for (long left = rivals[word] & ~falsified[word]; left != 0; left &= left - 1) {
                int candidate = (word << 6) + Long.numberOfTrailingZeros(left);
                falsify(candidate, round);
                candidateCause[candidate] = truth;
            }
        }
        for (int node : rivalNodes) {
            if (Bits.has(falseNodes, node)) {
                continue;
            }
            Bits.set(falseNodes, node);
            for (int link : graph.linksOfNode[node]) {
                for (int other : graph.nodesOfLink[link]) {
                    if (other != node && !Bits.has(trueNodes, other)) {
                        Bits.set(trueNodes, other);
                        queue.add(new Truth(other, link, node, truth));
                    }
                }
            }
        }
    }

    /** The first chain within these lengths that leads from the assumption to its being false. */
    Optional<ChainPath> chainBack(int shortest, int longest) {
        extend(longest, shortest > 1 ? -1 : assumed);
        if (roundOf(assumed) > longest) {
            return Optional.empty();
        }
        return roundOf(assumed) >= shortest
                ? Optional.of(chainTo(candidateCause[assumed]))
                : queue.subList(0, head).stream()
                        .filter(truth -> Bits.has(graph.rivalsOf(truth.node), assumed))
                        .map(this::chainTo)
                        .filter(chain -> chain.strong().size() >= shortest
                                && chain.strong().size() <= longest)
                        .findFirst();
    }

    /** From a node that is weakly linked to the assumption, to a true one. */
    private ChainPath chainTo(@Nullable Truth last) {
        Deque<int[]> nodes = new ArrayDeque<>();
        Deque<Integer> links = new ArrayDeque<>();
        for (Truth truth = last; truth != null; truth = truth.cause) {
            nodes.addFirst(graph.nodes.get(truth.node));
            nodes.addFirst(graph.nodes.get(truth.falseNode));
            links.addFirst(truth.link);
        }
        return new ChainPath(List.copyOf(nodes), List.copyOf(links));
    }

    @Override
    Branch branch(int candidate) {
        ChainPath chain = chainTo(candidateCause[candidate]);
        List<int[]> nodes = new ArrayList<>(chain.nodes());
        nodes.add(0, alone(assumed));
        nodes.add(alone(candidate));
        return new Branch.Line(graph.number(assumed), chain, ChainPath.links(nodes, false));
    }
}
