package org.pencilmark.prolog.clp;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.cover.Cover;
import org.pencilmark.fd.IntVar;
import org.pencilmark.fd.Propagator;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.search.flow.Steady;

/**
 * The move that {@code labeling([flow], ...)} tries first. The net is an exact cover with an item for each variable, and
 * one for each value of each difference constraint; the other constraints only propagate.
 */
final class FlowChoice {
    /** With more values than this in all, a net costs more than it can save. */
    private static final long MOST_OPTIONS = 100_000;

    record Assignment(Term variable, long value) {}

    private FlowChoice() {}

    /** Empty if the domains are too large to rank. */
    static Optional<Assignment> best(List<Term> variables, Deadline deadline) {
        List<Term> open = variables.stream().distinct().toList();
        if (open.stream().mapToDouble(variable -> Domains.of(variable).size()).sum() > MOST_OPTIONS) {
            return Optional.empty();
        }
        List<Assignment> moves = new ArrayList<>();
        List<List<Integer>> primary = new ArrayList<>();
        Map<Propagator, Map<Long, List<Integer>>> differences = new LinkedHashMap<>();
        Map<Propagator, Integer> members = new HashMap<>();
        for (Term variable : open) {
            IntVar finite = Objects.requireNonNull(((Variable) variable).finite());
            List<Propagator> own = finite.propagators().stream()
                    .filter(Propagator::isDifference)
                    .distinct()
                    .toList();
            own.forEach(difference -> members.merge(difference, 1, Integer::sum));
            List<Integer> options = new ArrayList<>();
            for (long value : finite.domain().values()) {
                options.add(moves.size());
                own.forEach(difference -> differences
                        .computeIfAbsent(difference, key -> new LinkedHashMap<>())
                        .computeIfAbsent(value, key -> new ArrayList<>())
                        .add(moves.size()));
                moves.add(new Assignment(variable, value));
            }
            primary.add(options);
        }
        // As many values as variables: each value must be used.
        List<List<Integer>> secondary = new ArrayList<>();
        differences.forEach((difference, values) ->
                (members.getOrDefault(difference, 0) == values.size() ? primary : secondary).addAll(values.values()));
        Cover cover = cover(primary, secondary, moves.size());
        double[] scores = Steady.scores(cover, cover.allOptions(), deadline);
        return IntStream.range(0, moves.size())
                .boxed()
                .max(Comparator.comparingDouble(option -> scores[option]))
                .map(moves::get);
    }

    private static Cover cover(List<List<Integer>> primary, List<List<Integer>> secondary, int optionCount) {
        int[][] items = Stream.concat(primary.stream(), secondary.stream())
                .map(options -> options.stream().mapToInt(option -> option).toArray())
                .toArray(int[][]::new);
        return new Cover(Collections.nCopies(items.length, ""), primary.size(), Cover.transpose(items, optionCount));
    }
}
