package org.pencilmark.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;

/** Checks a step's links against a position from first principles, and then that they alone prove the step. */
public final class Replay {
    private static final Set<String> CHOICES = Set.of("stem", "emptied", "pivot");

    private final Oracle oracle;
    private final long[] masks;

    public Replay(Oracle oracle, Puzzle position) {
        this.oracle = oracle;
        masks = oracle.candidates(position);
    }

    /** What is wrong with the step's evidence; nothing if it is a proof. */
    public List<String> faults(Step step) {
        List<String> faults = new ArrayList<>();
        List<Set<Candidate>> needs = new ArrayList<>();
        for (Evidence.Link link : step.evidence().links()) {
            Set<Candidate> both = new HashSet<>(link.from());
            both.addAll(link.to());
            if (!both.stream().allMatch(this::isOpen)
                    || !(link.strong() ? isChoice(both) || isInSet(link) : isWeak(link))) {
                faults.add("false link " + link);
            }
            if (link.strong()) {
                needs.add(both);
            }
        }
        Set<Candidate> choice = step.evidence().candidates().stream()
                .filter(shown -> CHOICES.contains(shown.role()))
                .map(Evidence.CandidateRole::candidate)
                .collect(Collectors.toSet());
        if (!choice.isEmpty() && isChoice(choice)) {
            needs.add(choice);
        }
        step.remove().stream()
                .filter(gone -> canMeet(needs, List.of(gone), Set.of()))
                .forEach(gone -> faults.add("the links allow " + gone));
        step.place().stream()
                .filter(placed -> canMeet(needs, List.of(), Set.of(placed)))
                .forEach(placed -> faults.add("the links do without " + placed));
        return faults;
    }

    /** For each candidate that a chain of plain links refutes, the fewest strong links that do. */
    public Map<Candidate, Integer> shortestChains(int longest) {
        List<Candidate> all = open().toList();
        Map<Candidate, List<Candidate>> partners = new HashMap<>();
        all.forEach(one -> partners.put(
                one,
                all.stream()
                        .filter(other -> conflict(one, other) && isChoice(Set.of(one, other)))
                        .toList()));
        Map<Candidate, Integer> lengths = new TreeMap<>();
        for (Candidate assumed : all) {
            Set<Candidate> seen = new HashSet<>();
            List<Candidate> truths = List.of(assumed);
            for (int length = 1; length <= longest && !lengths.containsKey(assumed); length++) {
                truths = truths.stream()
                        .flatMap(truth -> all.stream().filter(other -> conflict(truth, other)))
                        .flatMap(falsehood -> partners.get(falsehood).stream())
                        .filter(seen::add)
                        .toList();
                if (truths.stream().anyMatch(truth -> conflict(truth, assumed))) {
                    lengths.put(assumed, length);
                }
            }
        }
        return lengths;
    }

    /** Whether one candidate of each set can be true, beside the true ones and without the false. */
    private boolean canMeet(List<Set<Candidate>> needs, List<Candidate> truths, Set<Candidate> falsehoods) {
        Optional<List<Candidate>> tightest = needs.stream()
                .filter(need -> truths.stream().noneMatch(need::contains))
                .map(need -> need.stream()
                        .filter(option -> !falsehoods.contains(option)
                                && truths.stream().noneMatch(truth -> conflict(truth, option)))
                        .toList())
                .min(Comparator.comparingInt(List::size));
        return tightest.isEmpty()
                || tightest.get().stream()
                        .anyMatch(option -> canMeet(
                                needs,
                                Stream.concat(truths.stream(), Stream.of(option))
                                        .toList(),
                                falsehoods));
    }

    private boolean isWeak(Evidence.Link link) {
        return link.from().stream().allMatch(one -> link.to().stream().allMatch(other -> conflict(one, other)));
    }

    private boolean conflict(Candidate one, Candidate other) {
        return one.digit() == other.digit()
                ? oracle.sees(oracle.cell(one), oracle.cell(other))
                : oracle.cell(one) == oracle.cell(other);
    }

    /** Whether these are all the candidates of a cell, or all the places of a digit in a house. */
    private boolean isChoice(Set<Candidate> some) {
        Candidate first = some.iterator().next();
        return some.equals(within(List.of(oracle.cell(first)), -1L))
                || oracle.houses().stream()
                        .filter(house -> house.contains(oracle.cell(first)))
                        .anyMatch(house -> some.equals(within(house, 1L << first.digit())));
    }

    /** Whether the ends are all of two digits in some cells of a house that have one digit more than cells. */
    private boolean isInSet(Evidence.Link link) {
        for (List<Integer> house : oracle.houses()) {
            List<Integer> open = house.stream().filter(cell -> masks[cell] != 0).toList();
            for (int subset = house.contains(oracle.cell(link.from().get(0))) ? (1 << open.size()) - 1 : 0;
                    subset > 0;
                    subset--) {
                int chosen = subset;
                List<Integer> cells = IntStream.range(0, open.size())
                        .filter(i -> (chosen >> i & 1) == 1)
                        .mapToObj(open::get)
                        .toList();
                if (Long.bitCount(cells.stream().mapToLong(cell -> masks[cell]).reduce(0, (a, b) -> a | b))
                                == cells.size() + 1
                        && link.from().get(0).digit() != link.to().get(0).digit()
                        && Stream.of(link.from(), link.to())
                                .allMatch(end -> Set.copyOf(end)
                                        .equals(within(cells, 1L << end.get(0).digit())))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Set<Candidate> within(List<Integer> cells, long digits) {
        Set<Candidate> found = new HashSet<>();
        for (int cell : cells) {
            for (long left = masks[cell] & digits; left != 0; left &= left - 1) {
                found.add(oracle.candidate(cell, Long.numberOfTrailingZeros(left)));
            }
        }
        return found;
    }

    private Stream<Candidate> open() {
        return within(oracle.cells().boxed().toList(), -1L).stream();
    }

    private boolean isOpen(Candidate candidate) {
        return (masks[oracle.cell(candidate)] >> candidate.digit() & 1) == 1;
    }
}
