package org.pencilmark.setter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.verify.Verifier;

/**
 * Changes a few givens of a puzzle, so that it still has one solution and the order's symmetry. The clues and givens that it
 * started from stay. Not thread-safe.
 */
public final class Neighbours {
    /** A new given is the one that rules out most of so many solutions. */
    private static final int LISTED = 8;

    /** A search for them that takes more is given up. */
    private static final long MOST_WORK = 20_000_000;

    /** The share of changes that first give all that propagation fills. Taking givens away then changes the position least. */
    private static final double FILLED_FIRST = 0.3;

    /** The share that start in the surroundings of the pattern, and the most groups that go in order to open a cell there. */
    private static final double FOCUSED = 0.5;

    private static final int MOST_FOR_FOCUS = 16;

    /** The share that end by taking all needless givens away. That is slow, and changes much. */
    private static final double THINNED = 0.1;

    private final Setter setter;
    private final Random random;
    private final Puzzle start;
    private final Layout layout;

    /** The symmetric groups of cells that may be given or open. */
    private final List<int[]> groups;

    public Neighbours(Setter setter, Puzzle start) {
        this.setter = setter;
        this.start = start;
        random = setter.random();
        layout = setter.layouts().apply(start);
        List<Integer> digits = start.digits();
        groups = Orbits.of(setter.order().symmetry(), start.shape());
        groups.removeIf(group -> Arrays.stream(group).anyMatch(cell -> digits.get(cell) != 0));
    }

    /**
     * Takes givens away until the puzzle starts differently, and if it then has other solutions, adds givens for one of those.
     * Empty if a search was given up, or the result is not as minimal as ordered.
     *
     * @param pattern a step whose surroundings are to be changed more often than the rest
     */
    public Optional<SolvedPuzzle> near(SolvedPuzzle from, Optional<Step> pattern) {
        Collections.shuffle(groups, random);
        Givens givens = new Givens(layout, start, from.solution(), from::isGiven);
        if (!setter.order().minimal() && random.nextDouble() < FILLED_FIRST) {
            BitSet implied = implied(givens);
            groups.stream()
                    .filter(group ->
                            !givens.has(group[0]) && Arrays.stream(group).allMatch(implied::get))
                    .forEach(group -> givens.set(group, true));
        }
        BitSet focus = pattern.filter(step -> random.nextDouble() < FOCUSED)
                .map(step -> around(step, from.solution()))
                .orElseGet(BitSet::new);
        loosen(givens, focus);
        List<int[]> solutions = solutions(givens);
        if (solutions.size() < 2) {
            return completed(givens, from.solution(), solutions);
        }
        int[] other = solutions.get(Arrays.equals(solutions.get(0), from.solution()) ? 1 : 0);
        Verifier.confirm(Verifier.objection(start, layout.constraints(), other));
        return completed(new Givens(layout, start, other, givens::has), other, solutions);
    }

    /** Either the cells that hold a digit which the step removes, or those of the houses that it shows. */
    private BitSet around(Step step, int[] solution) {
        BitSet cells = new BitSet();
        if (random.nextBoolean()) {
            for (int cell = 0; cell < solution.length; cell++) {
                int digit = solution[cell];
                cells.set(cell, step.remove().stream().anyMatch(removed -> removed.digit() == digit));
            }
        } else {
            List<String> shown = step.evidence().houses().stream()
                    .map(Evidence.HouseRole::name)
                    .toList();
            layout.houses().stream()
                    .filter(house -> shown.contains(house.name()))
                    .forEach(house -> cells.or(BitSet.valueOf(house.cells())));
        }
        return cells;
    }

    /**
     * Takes groups away until propagation no longer puts the last one back, since only then do the rules meet a new position.
     * A group in focus goes first, and for a while it is that one which must stay open.
     */
    private void loosen(Givens givens, BitSet focus) {
        List<int[]> given = new ArrayList<>(
                groups.stream().filter(group -> givens.has(group[0])).toList());
        Optional<int[]> inFocus = given.stream()
                .filter(group -> Arrays.stream(group).anyMatch(focus::get))
                .findFirst();
        inFocus.ifPresent(group -> Collections.swap(given, 0, given.indexOf(group)));
        int focusedFor = inFocus.isPresent() ? 1 + random.nextInt(MOST_FOR_FOCUS) : 0;
        for (int taken = 0; taken < given.size(); taken++) {
            givens.set(given.get(taken), false);
            if (!Arrays.stream(given.get(taken < focusedFor ? 0 : taken)).allMatch(implied(givens)::get)) {
                return;
            }
        }
    }

    private BitSet implied(Givens givens) {
        return Setter.filledByPropagation(layout.model(), givens.options());
    }

    /** Without the givens that it needs neither for one solution nor to pass the test. */
    public SolvedPuzzle thinned(SolvedPuzzle from, Predicate<Puzzle> acceptable) {
        Collections.shuffle(groups, random);
        Givens givens = new Givens(layout, start, from.solution(), from::isGiven);
        for (int[] group : groups) {
            if (givens.has(group[0]) && setter.remove(givens, group) && !acceptable.test(givens.puzzle())) {
                givens.set(group, true);
            }
        }
        return new SolvedPuzzle(givens.puzzle(), from.solution());
    }

    private Optional<SolvedPuzzle> completed(Givens givens, int[] solution, List<int[]> listed) {
        List<int[]> solutions = listed;
        List<int[]> added = new ArrayList<>();
        for (; solutions.size() > 1; solutions = solutions(givens)) {
            List<int[]> among = solutions;
            int[] best =
                    Collections.max(groups, Comparator.comparingInt(group -> countDiffering(among, solution, group)));
            if (countDiffering(among, solution, best) == 0) {
                return Optional.empty();
            }
            givens.set(best, true);
            added.add(best);
        }
        if (solutions.isEmpty()) {
            return Optional.empty();
        }
        if (setter.order().minimal() || random.nextDouble() < THINNED) {
            for (int[] group : groups) {
                if (givens.has(group[0]) && !added.contains(group)) {
                    setter.remove(givens, group);
                }
            }
            added.forEach(group -> setter.remove(givens, group));
        }
        return setter.isMinimalEnough(givens)
                ? Optional.of(new SolvedPuzzle(givens.puzzle(), solution))
                : Optional.empty();
    }

    private static int countDiffering(List<int[]> solutions, int[] solution, int[] cells) {
        int differing = 0;
        for (int[] other : solutions) {
            differing += new RarestGiven.Pick(cells, solution).agreesWith(other) ? 0 : 1;
        }
        return differing;
    }

    /** Some solutions, row by row; or none, if the search was given up. */
    private List<int[]> solutions(Givens givens) {
        return setter
                .engine()
                .apply(layout.model(), givens.options())
                .solveWithin(LISTED, random.nextLong(), MOST_WORK)
                .orElse(List.of())
                .stream()
                .map(layout.numbering()::grid)
                .toList();
    }
}
