package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;

/** What follows from one assumption when a choice that has lost all but one candidate takes that one. */
public final class Closure {
    final List<Candidates> choices = new ArrayList<>();
    final int[][] members;
    final int[][] choicesOf;
    final int[] sizes;

    private final LinkGraph graph;
    private final List<Object> names = new ArrayList<>();
    private final @Nullable Cascade[] cascades;

    Closure(LinkGraph graph, Collection<Choice> given) {
        this.graph = graph;
        Map<Candidates, Object> distinct = new LinkedHashMap<>();
        Fork.inOrder(given).forEach(choice -> distinct.putIfAbsent(choice.candidates(), choice));
        graph.links.forEach(link -> distinct.putIfAbsent(link.candidates(), link));
        choices.addAll(distinct.keySet());
        names.addAll(distinct.values());
        members = choices.stream().map(graph::indexes).toArray(int[][]::new);
        choicesOf = Cover.transpose(members, graph.candidateCount());
        sizes = choices.stream().mapToInt(Candidates::size).toArray();
        cascades = new Cascade[graph.candidateCount()];
    }

    /** One for each candidate that, if true, empties a choice within so many rounds. */
    public List<Refutation> refutations(int rounds) {
        List<Refutation> found = new ArrayList<>();
        for (int candidate = 0; candidate < cascades.length; candidate++) {
            Cascade cascade = from(candidate);
            cascade.extend(rounds, -1);
            if (cascade.emptied() >= 0 && cascade.round() <= rounds) {
                found.add(new Refutation(cascade, names.get(cascade.emptied())));
            }
        }
        return found;
    }

    /** For each candidate that every way out of some stem makes false within so many rounds, the smallest such fork. */
    public List<Fork> forks(Collection<Choice> stems, int rounds) {
        return Fork.smallest(graph, this::from, stems, rounds);
    }

    private Cascade from(int candidate) {
        Cascade cascade = cascades[candidate];
        if (cascade == null) {
            cascade = new Cascade(this, graph, candidate);
            cascades[candidate] = cascade;
        }
        return cascade;
    }
}
