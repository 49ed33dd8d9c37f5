package org.pencilmark.solve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Hint.Highlight;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/** Finds the cells of what the steps of one puzzle show: houses, lines and clues, which their evidence only names. */
public final class Highlights {
    private final Layout layout;
    private final Shape shape;
    private final Map<String, int[]> cellsByName = new HashMap<>();

    public Highlights(Layout layout, Puzzle puzzle) {
        this.layout = layout;
        shape = puzzle.shape();
        layout.houses().forEach(house -> cellsByName.put(house.name(), Bits.toArray(house.cells())));
        layout.clues().forEach(clue -> cellsByName.putIfAbsent(clue.name(), clue.cells()));
        PuzzleKind.facts(new Board(layout, puzzle)).forEachPart(cellsByName::putIfAbsent);
        for (Constraint constraint : layout.constraints()) {
            IntStream scope = IntStream.of(constraint.scope());
            cellsByName.computeIfAbsent(
                    constraint.name(),
                    name -> (constraint instanceof OneOf ? scope.map(layout.numbering()::cell) : scope).toArray());
        }
    }

    /** Below {@link Step#WHOLE}, only what {@link Step#hint} says to look at. */
    public List<Highlight> of(Step step, int level) {
        List<Highlight> all = new ArrayList<>();
        for (Evidence.HouseRole house : step.evidence().houses()) {
            if (house.name().equals(Evidence.ONE_SOLUTION)
                    || (level < Step.WHOLE && house.role().equals(Evidence.USES))) {
                continue;
            }
            Stream<Candidate> cells = IntStream.of(cellsOf(house.name())).mapToObj(cell -> shape.candidate(cell, 1));
            all.add(new Highlight(house.name(), house.role(), locations(cells)));
        }
        int named = all.size();
        Map<String, List<Candidate>> byRole = new LinkedHashMap<>();
        step.evidence().candidates().forEach(shown -> add(byRole, shown.role(), shown.candidate()));
        boolean effectsOnly = named == 0 && byRole.isEmpty();
        step.place().forEach(placed -> add(byRole, "place", placed));
        step.remove().forEach(removed -> add(byRole, "remove", removed));
        byRole.forEach((role, candidates) -> all.add(new Highlight("", role, locations(candidates.stream()))));
        if (level == Step.WHOLE || effectsOnly) {
            return all.stream().distinct().toList();
        }
        return all.stream()
                .limit(Math.max(1, named))
                .filter(highlight -> highlight.role().equals(all.get(0).role()))
                .distinct()
                .toList();
    }

    /** Sums of houses and clues take time to find, so they are looked at only for a name that is nothing else. */
    private int[] cellsOf(String name) {
        return cellsByName.computeIfAbsent(
                name,
                unknown -> layout.model().combinedSums().stream()
                        .filter(sum -> sum.name(shape).equals(name))
                        .findFirst()
                        .map(sum -> sum.equation().cells())
                        .orElse(new int[0]));
    }

    private static void add(Map<String, List<Candidate>> byRole, String role, Candidate candidate) {
        byRole.computeIfAbsent(role, first -> new ArrayList<>()).add(candidate);
    }

    private static List<Location> locations(Stream<Candidate> candidates) {
        return candidates.map(Location::of).distinct().toList();
    }
}
