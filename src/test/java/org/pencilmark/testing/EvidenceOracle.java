package org.pencilmark.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;

/** Decides by plain backtracking whether a step of a plain Sudoku, with no links, follows from the houses and cells that it shows. */
public final class EvidenceOracle {
    private final Oracle oracle;
    private final Puzzle position;
    private final Replay replay;

    public EvidenceOracle(Oracle oracle, Puzzle position) {
        this.oracle = oracle;
        this.position = position;
        replay = new Replay(oracle, position);
    }

    public boolean follows(Step step) {
        Set<Candidate> shown = step.evidence().candidates().stream()
                .map(Evidence.CandidateRole::candidate)
                .collect(Collectors.toSet());
        if (!Stream.concat(step.place().stream(), step.remove().stream()).allMatch(replay::isOpen)
                || !shown.stream()
                        .allMatch(each ->
                                replay.isOpen(each) || position.digit(each.row(), each.column()) == each.digit())) {
            return false;
        }
        List<Set<Candidate>> needs = new ArrayList<>();
        shown.forEach(each -> needs.add(replay.within(List.of(oracle.cell(each)), -1L)));
        List<List<Integer>> named = step.evidence().houses().stream()
                .map(house -> cellsOf(house.name()))
                .toList();
        for (List<Integer> house : oracle.houses()) {
            IntStream.rangeClosed(1, house.size())
                    .mapToObj(digit -> replay.within(house, 1L << digit))
                    .filter(places -> named.contains(house) || shown.containsAll(places))
                    .forEach(needs::add);
        }
        needs.removeIf(Set::isEmpty);
        return step.remove().stream().noneMatch(gone -> replay.canMeet(needs, List.of(gone), Set.of()))
                && step.place().stream().noneMatch(placed -> replay.canMeet(needs, List.of(), Set.of(placed)));
    }

    private List<Integer> cellsOf(String house) {
        int number = Integer.parseInt(house.substring(house.indexOf(' ') + 1));
        return oracle.cells()
                .filter(cell -> number
                        == switch (house.charAt(0)) {
                            case 'r' -> oracle.shape().rowOf(cell);
                            case 'c' -> oracle.shape().columnOf(cell);
                            default -> oracle.shape().boxOf(cell);
                        })
                .boxed()
                .toList();
    }
}
