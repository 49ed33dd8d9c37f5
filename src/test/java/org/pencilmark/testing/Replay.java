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
    private final Puzzle position;

    public Replay(Oracle oracle, Puzzle position) {
        this.oracle = oracle;
        this.position = position;
        masks = oracle.candidates(position);
    }

    /** What is wrong with the step's evidence; nothing if it is a proof. */
    public List<String> faults(Step step) {
        List<String> faults = new ArrayList<>();
        List<Set<Candidate>> needs = new ArrayList<>();
        for (Evidence.Link link : step.evidence().links()) {
            Set<Candidate> both = new HashSet<>(link.from());
            both.addAll(link.to());
            if (!both.stream().allMatch(this::isOpen) || !(link.strong() ? isStrong(link, both, step) : isWeak(link))) {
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
    boolean canMeet(List<Set<Candidate>> needs, List<Candidate> truths, Set<Candidate> falsehoods) {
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

    /** A link that needs more than a cell or a house to see counts only if the sentence gives a reason of its sort. */
    private boolean isStrong(Evidence.Link link, Set<Candidate> both, Step step) {
        return isChoice(both)
                || isInSet(link, false)
                || (step.because().contains("fits there twice") && isInSet(link, true))
                || (step.because().contains("fit only in") && isInHiddenSet(link))
                || (step.because().contains("second solution") && isInRectangle(both));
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

    /** Whether the ends are all of two digits in an almost locked set: cells of a house, and if it is bent, one other. */
    private boolean isInSet(Evidence.Link link, boolean bent) {
        for (List<Integer> house : oracle.houses()) {
            List<Integer> open = house.stream().filter(cell -> masks[cell] != 0).toList();
            boolean near = Stream.of(link.from(), link.to())
                    .anyMatch(end -> end.stream().anyMatch(candidate -> house.contains(oracle.cell(candidate))));
            for (int subset = near ? (1 << open.size()) - 1 : 0; subset > 0; subset--) {
                int chosen = subset;
                List<Integer> cells = IntStream.range(0, open.size())
                        .filter(i -> (chosen >> i & 1) == 1)
                        .mapToObj(open::get)
                        .toList();
                if (isAlmostLocked(cells)
                        && (bent ? bentSets(cells) : Stream.of(cells)).anyMatch(set -> joinsDigitsOf(link, set))) {
                    return true;
                }
            }
        }
        return false;
    }

    private Stream<List<Integer>> bentSets(List<Integer> cells) {
        return oracle.cells()
                .filter(further -> masks[further] != 0
                        && cells.stream()
                                .allMatch(cell -> (masks[cell] & masks[further]) == 0 || oracle.sees(cell, further)))
                .mapToObj(further ->
                        Stream.concat(cells.stream(), Stream.of(further)).toList())
                .filter(this::isAlmostLocked);
    }

    private boolean isAlmostLocked(List<Integer> cells) {
        return Long.bitCount(cells.stream().mapToLong(cell -> masks[cell]).reduce(0, (a, b) -> a | b))
                == cells.size() + 1;
    }

    private boolean joinsDigitsOf(Evidence.Link link, List<Integer> cells) {
        return link.from().get(0).digit() != link.to().get(0).digit()
                && Stream.of(link.from(), link.to())
                        .allMatch(end -> Set.copyOf(end)
                                .equals(within(cells, 1L << end.get(0).digit())));
    }

    /** Whether the ends are what two cells have of some digits, which have one place more than their number in a house. */
    private boolean isInHiddenSet(Evidence.Link link) {
        int one = oracle.cell(link.from().get(0));
        int other = oracle.cell(link.to().get(0));
        for (List<Integer> house : oracle.houses()) {
            boolean shared = one != other && house.contains(one) && house.contains(other);
            for (long set = 2; shared && set < 2L << house.size(); set += 2) {
                Set<Candidate> places = within(house, set);
                if (Set.copyOf(link.from()).equals(within(List.of(one), set))
                        && Set.copyOf(link.to()).equals(within(List.of(other), set))
                        && places.stream().map(oracle::cell).distinct().count()
                                == places.stream()
                                                .map(Candidate::digit)
                                                .distinct()
                                                .count()
                                        + 1) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether without these, four open cells in two rows, columns and boxes would be left with two digits. */
    private boolean isInRectangle(Set<Candidate> extras) {
        int side = oracle.shape().side();
        int corner = oracle.cell(extras.iterator().next());
        return oracle.solutions(position, 2).size() == 1
                && oracle.cells()
                        .filter(far -> far / side != corner / side && far % side != corner % side)
                        .mapToObj(far -> List.of(
                                corner, far, corner / side * side + far % side, far / side * side + corner % side))
                        .filter(four -> four.stream().allMatch(cell -> masks[cell] != 0)
                                && oracle.houses().stream()
                                        .allMatch(house -> four.stream()
                                                                .filter(house::contains)
                                                                .count()
                                                        % 2
                                                == 0))
                        .anyMatch(four -> within(four, -1L).stream()
                                        .filter(candidate -> !extras.contains(candidate))
                                        .map(Candidate::digit)
                                        .distinct()
                                        .count()
                                == 2);
    }

    Set<Candidate> within(List<Integer> cells, long digits) {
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

    boolean isOpen(Candidate candidate) {
        return (masks[oracle.cell(candidate)] >> candidate.digit() & 1) == 1;
    }
}
