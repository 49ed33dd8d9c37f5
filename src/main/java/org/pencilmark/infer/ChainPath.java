package org.pencilmark.infer;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Strong links of a {@link LinkGraph}, joined by weak ones.
 *
 * @param nodes two for each strong link, each as the numbers of its candidates
 * @param strong the places of the strong links among the graph's
 */
public record ChainPath(List<int[]> nodes, List<Integer> strong) {
    /** The nodes that are true if the first is false. */
    public List<int[]> truths() {
        return IntStream.range(0, strong.size())
                .mapToObj(i -> nodes.get(2 * i + 1))
                .toList();
    }

    /** The strong and weak links in turn. */
    public List<Branch.Link> links() {
        return links(nodes, true);
    }

    static List<Branch.Link> links(List<int[]> nodes, boolean firstIsStrong) {
        return IntStream.range(1, nodes.size())
                .mapToObj(i -> new Branch.Link(nodes.get(i - 1), nodes.get(i), (i % 2 == 1) == firstIsStrong))
                .toList();
    }
}
