package org.pencilmark.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.portfolio.Portfolio;

/**
 * Narrows a puzzle with no solution down to parts that clash, none of which can be left out.
 *
 * <p>Leaving a clue out can add a constraint: without its dot, a pair falls under "no other neighbours are consecutive". A
 * clash with such a constraint is not the puzzle's, so parts are tried only under constraints that the whole puzzle has.
 */
final class Conflict {
    /** The work for a search that is only worth making if it is short. */
    private static final long SHORT = 2_000_000;

    /** Beyond so many clues, building a layout for each takes longer than it saves. */
    private static final int MOST_CLUES_TRIED_ALONE = 200;

    private final Puzzle puzzle;
    private final Function<Puzzle, Optional<Layout>> layouts;
    private final Deadline deadline;
    private final Set<List<Object>> inPuzzle;

    /** Parts that are known to clash. */
    private List<Removable> clashing;

    /** Parts that are never left out, and are not counted among those. */
    private List<Removable> fixed = List.of();

    /** The function gives a layout for some of the puzzle's clues, unless the rules refuse them. */
    Conflict(Puzzle puzzle, Layout whole, Function<Puzzle, Optional<Layout>> layouts, Deadline deadline) {
        this.puzzle = puzzle;
        this.layouts = layouts;
        this.deadline = deadline;
        inPuzzle = whole.constraints().stream().map(Conflict::identity).collect(Collectors.toSet());
        clashing = Removable.of(puzzle);
    }

    /** The fewest parts that are known to clash so far. */
    List<Removable> parts() {
        return clashing;
    }

    void minimise() {
        // A player is not to blame for a puzzle that has no solution as it was set.
        List<Removable> asSet = clashing.stream().filter(Removable::isSetters).toList();
        if (asSet.size() < clashing.size()) {
            narrowTo(asSet, Long.MAX_VALUE);
        }
        for (List<Removable> suspects : likelyClashes()) {
            if (narrowTo(suspects, SHORT)) {
                break;
            }
        }
        dropAllThatCanGo();
    }

    /** For a puzzle that has a solution as it was set: narrows down what a player did, and keeps all the rest. */
    void minimisePlayersParts() {
        fixed = clashing.stream().filter(Removable::isSetters).toList();
        clashing = clashing.stream().filter(part -> !part.isSetters()).toList();
        dropAllThatCanGo();
    }

    private void dropAllThatCanGo() {
        // Many at a time while that is quick to prove, so that a few parts among thousands take few searches.
        for (int run = clashing.size() / 2; run > 0; run /= 2) {
            dropRuns(run, SHORT);
        }
        for (int before = Integer.MAX_VALUE; clashing.size() < before; ) {
            before = clashing.size();
            dropRuns(1, Long.MAX_VALUE);
        }
    }

    /**
     * Small sets, smallest first: the cells with one digit, and each clue with what is on its cells. A slip of the pen shows
     * in one of these, and would otherwise be reported by its far consequences.
     */
    private List<List<Removable>> likelyClashes() {
        Map<Integer, List<Removable>> byDigit = new TreeMap<>();
        List<Removable> clues = new ArrayList<>();
        for (Removable part : clashing) {
            if (part.sort() == Removable.Sort.CLUE) {
                clues.add(part);
            } else if (part.values().size() == 1) {
                byDigit.computeIfAbsent(part.values().get(0), digit -> new ArrayList<>())
                        .add(part);
            }
        }
        List<List<Removable>> sets = new ArrayList<>(byDigit.values());
        for (Removable clue : clues.size() > MOST_CLUES_TRIED_ALONE ? List.<Removable>of() : clues) {
            sets.add(clashing.stream()
                    .filter(other -> !Collections.disjoint(other.cells(), clue.cells()))
                    .toList());
        }
        List<Removable> variants =
                clues.stream().filter(clue -> clue.cells().isEmpty()).toList();
        return sets.stream()
                .map(set -> Stream.concat(variants.stream(), set.stream()).toList())
                .distinct()
                .sorted(Comparator.comparingInt(List::size))
                .toList();
    }

    /** Goes from the end, where the givens are, since trying without those takes no new layout. */
    private void dropRuns(int length, long mostWork) {
        for (int end = clashing.size(); end > 0; end -= length) {
            List<Removable> rest = new ArrayList<>(clashing);
            rest.subList(Math.max(0, end - length), end).clear();
            narrowTo(rest, mostWork);
        }
    }

    /** Keeps only these parts if they are shown to clash, and says whether they were. */
    private boolean narrowTo(List<Removable> parts, long mostWork) {
        deadline.check();
        Puzzle smaller = Removable.assemble(
                puzzle, Stream.concat(fixed.stream(), parts.stream()).toList());
        boolean clash = layouts.apply(smaller)
                .map(this::withinPuzzle)
                .flatMap(layout -> Portfolio.of(layout.model(), layout.optionsLeft(smaller), deadline)
                        .solveWithin(1, 0, mostWork))
                .filter(List::isEmpty)
                .isPresent();
        if (clash) {
            clashing = parts;
        }
        return clash;
    }

    private Layout withinPuzzle(Layout layout) {
        List<Constraint> kept = layout.constraints().stream()
                .filter(constraint -> inPuzzle.contains(identity(constraint)))
                .toList();
        return kept.size() == layout.constraints().size() ? layout : new Layout(layout.shape(), layout.houses(), kept);
    }

    /** What tells that two layouts have the same constraint. */
    private static List<Object> identity(Constraint constraint) {
        int[] scope = constraint instanceof OneOf oneOf ? oneOf.candidates() : constraint.scope();
        return List.of(
                constraint.getClass(),
                constraint.name(),
                IntStream.of(scope).boxed().toList());
    }
}
