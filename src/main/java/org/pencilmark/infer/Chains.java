package org.pencilmark.infer;

import java.nio.IntBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.board.SortedInts;

/** The chains of a link graph. The search from each candidate is kept, and taken further only as far as it is asked. */
public final class Chains {
    private final LinkGraph graph;
    private final @Nullable ChainSearch[] searches;
    private int @Nullable [] refutable;

    public Chains(LinkGraph graph) {
        this.graph = graph;
        searches = new ChainSearch[graph.candidateCount()];
    }

    /** For each candidate, the shortest chain within these lengths that has both ends weakly linked to it. */
    public List<ChainPath> refuting(int shortest, int longest) {
        if (refutable == null) {
            refutable = Bits.toArray(Refutable.in(graph));
        }
        Map<Set<IntBuffer>, ChainPath> byEnds = new LinkedHashMap<>();
        for (int candidate : refutable) {
            from(candidate)
                    .chainBack(shortest, longest)
                    .ifPresent(chain -> byEnds.merge(
                            ends(chain),
                            chain,
                            (old, fresh) -> fresh.strong().size() < old.strong().size() ? fresh : old));
        }
        return List.copyOf(byEnds.values());
    }

    /** The forks whose branches are chains of at most so many strong links. A stem is the numbers of its candidates. */
    public List<Forcing> forks(List<int[]> stems, int longest) {
        long[][] falseWithEach = Refutable.falseWithEach(graph, longest);
        // Few stems have a target, and only those are searched from.
        List<int[]> fruitful = stems.stream()
                .map(stem -> hasTarget(stem, falseWithEach) ? stem : SortedInts.NONE)
                .toList();
        return Forcing.smallest(graph, this::from, fruitful, longest);
    }

    /** Whether every candidate of the stem makes some other false, which is not simply a rival of them all. */
    private boolean hasTarget(int[] stem, long[][] falseWithEach) {
        long[] targets = Bits.without(Bits.range(0, graph.candidateCount()), graph.rivalsOf(stem));
        for (int option : graph.indexes(stem)) {
            targets = Bits.without(Bits.common(targets, falseWithEach[option]), option);
        }
        return !Bits.isEmpty(targets);
    }

    private static Set<IntBuffer> ends(ChainPath chain) {
        List<int[]> nodes = chain.nodes();
        return Set.copyOf(List.of(IntBuffer.wrap(nodes.get(0)), IntBuffer.wrap(nodes.get(nodes.size() - 1))));
    }

    private ChainSearch from(int candidate) {
        ChainSearch search = searches[candidate];
        if (search == null) {
            search = new ChainSearch(graph, candidate);
            searches[candidate] = search;
        }
        return search;
    }
}
