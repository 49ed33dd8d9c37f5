package org.pencilmark.facts;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Words;

/**
 * The links that a rule has chosen, as a graph to search. A set of candidates counts as true if one of them is. Every
 * search gives the shortest way, and the same one whatever order the links came in.
 */
public final class Links {
    private final LinkGraph graph;
    private final @Nullable Walk[] walks;
    private final Map<List<Integer>, List<Chain>> chains = new HashMap<>();
    private @Nullable List<Colour> colours;

    Links(LinkGraph graph) {
        this.graph = graph;
        walks = new Walk[graph.candidateCount()];
    }

    /** The candidates that are weakly linked to every one of these, and so false if any of these is true. */
    public Candidates rivals(Candidates candidates) {
        return graph.candidates(graph.rivalsOf(candidates));
    }

    /** The rivals of each of the sets, together. */
    public Candidates rivalsOfEach(List<Candidates> sets) {
        return graph.candidates(sets.stream().map(graph::rivalsOf).reduce(Bits.NONE, Bits::union));
    }

    /**
     * For each candidate, the shortest chain that has both ends weakly linked to it, if there is one of at most so many
     * strong links. Chains with no such candidate are far too many to list.
     */
    public List<Chain> chains(int longest) {
        return chains(1, longest);
    }

    /** The same, but passing over the ends that are reached by fewer strong links than {@code shortest}. */
    public List<Chain> chains(int shortest, int longest) {
        return chains.computeIfAbsent(List.of(shortest, longest), key -> search(shortest, longest));
    }

    private List<Chain> search(int shortest, int longest) {
        Map<Set<Candidates>, Chain> found = new LinkedHashMap<>();
        BitSet safe = new BitSet();
        for (int candidate = 0; candidate < walks.length; candidate = safe.nextClearBit(candidate + 1)) {
            from(candidate)
                    .chainBack(shortest, longest)
                    .ifPresent(chain -> found.merge(
                            new HashSet<>(List.of(chain.start(), chain.finish())),
                            chain,
                            (old, fresh) -> fresh.length() < old.length() ? fresh : old));
            from(candidate).addSafe(safe);
        }
        return List.copyOf(found.values());
    }

    /** Those of the {@link #chains} that are loops, each once, wherever it was entered. */
    public List<Chain> loops(int longest) {
        Set<Set<Candidates>> seen = new HashSet<>();
        return chains(longest).stream()
                .filter(chain -> chain.isLoop() && seen.add(new HashSet<>(chain.joints())))
                .toList();
    }

    /**
     * For each candidate that every way out of some stem makes false, by chains of at most so many strong links, the
     * smallest such fork.
     */
    public List<Fork> forks(Collection<Choice> stems, int longest) {
        return Fork.smallest(graph, this::from, stems, longest);
    }

    /** Both colours of each cluster of plain links that are weak as well as strong. */
    public List<Colour> colours() {
        if (colours == null) {
            colours = Colour.of(graph);
        }
        return colours;
    }

    /** These links, and the choices as strong links that come about when all but two of their candidates are false. */
    public Closure closure(Collection<Choice> choices) {
        return graph.grid.remembered(
                List.of(this, Fork.inOrder(choices)), Closure.class, () -> new Closure(graph, choices));
    }

    private Walk from(int candidate) {
        Walk walk = walks[candidate];
        if (walk == null) {
            walk = new Walk(graph, candidate);
            walks[candidate] = walk;
        }
        return walk;
    }

    @Override
    public String toString() {
        return Words.count(graph.links.size(), "strong link");
    }
}
