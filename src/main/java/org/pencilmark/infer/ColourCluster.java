package org.pencilmark.infer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.pencilmark.board.Bits;

/**
 * Candidates that are joined by links both strong and weak, in two colours. Candidates go by their numbers.
 *
 * @param tree the links that hold it together, by their places among the graph's
 */
public record ColourCluster(Half one, Half other, List<Integer> tree) {
    /** The candidates of one colour, and those that are weakly linked to any of them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Half(int[] candidates, int[] rivals) {}

    /** Every cluster of the graph. */
    public static List<ColourCluster> of(LinkGraph graph) {
        List<ColourCluster> clusters = new ArrayList<>();
        int[] shade = new int[graph.nodes.size()];
        for (int root = 0; root < shade.length; root++) {
            if (shade[root] == 0) {
                long[][] halves = {Bits.sizedFor(graph.candidateCount()), Bits.sizedFor(graph.candidateCount())};
                List<Integer> tree = paint(graph, root, shade, halves);
                if (!tree.isEmpty()) {
                    clusters.add(new ColourCluster(half(graph, halves[0]), half(graph, halves[1]), tree));
                }
            }
        }
        return clusters;
    }

    /** Breadth first from the root, giving the nodes the shades 1 and 2 in turn. */
    private static List<Integer> paint(LinkGraph graph, int root, int[] shade, long[][] halves) {
        List<Integer> tree = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(root));
        shade[root] = 1;
        while (!waiting.isEmpty()) {
            int node = waiting.remove();
            Bits.set(halves[shade[node] - 1], graph.first(node));
            for (int link : graph.linksOfNode[node]) {
                int other = graph.nodesOfLink[link][0] + graph.nodesOfLink[link][1] - node;
                if (graph.links.get(link).candidates().length == 2
                        && shade[other] == 0
                        && Bits.has(graph.rivalsOf(node), graph.first(other))) {
                    shade[other] = 3 - shade[node];
                    tree.add(link);
                    waiting.add(other);
                }
            }
        }
        return tree;
    }

    private static Half half(LinkGraph graph, long[] members) {
        long[] rivals = Bits.NONE;
        for (int member : Bits.toArray(members)) {
            rivals = Bits.union(rivals, graph.rivals[member]);
        }
        return new Half(graph.numbers(members), graph.numbers(rivals));
    }
}
