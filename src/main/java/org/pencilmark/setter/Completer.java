package org.pencilmark.setter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.search.portfolio.Portfolio;
import org.pencilmark.verify.Verifier;

/**
 * Adds givens to a setter's layout until it has one solution. Each is the one that the fewest solutions have, of all of them
 * or of a sample; then those that later ones made needless go again. Not thread-safe.
 */
public final class Completer {
    /** Up to so many solutions are listed. Above, they are sampled. */
    private static final int MOST_LISTED = 1000;

    private static final int SAMPLES = 16;

    /** The groups of givens that a try near an earlier one may choose anew. */
    private static final int MOST_DROPPED = 3;

    /** A search that takes more is given up, at the price of a given that may not be needed. */
    private static final long MOST_WORK = 20_000_000;

    private final Setter setter;
    private final Random random;
    private final Puzzle start;
    private final Layout layout;
    private final int[] anySolution;

    /** The groups of cells that are given together: those that the setter began, and the others. */
    private final List<int[]> begun = new ArrayList<>();

    private final List<int[]> free = new ArrayList<>();
    private long work;

    /** A solution, row by row, and the groups of its cells that are given beyond the setter's own. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Completion(int[] solution, List<int[]> groups) {
        /** The number of cells in the groups. */
        public int size() {
            return groups.stream().mapToInt(group -> group.length).sum();
        }

        private Completion without(int[] group) {
            return new Completion(
                    solution, groups.stream().filter(other -> other != group).toList());
        }
    }

    /** It throws {@link Setter.NoGrid} if the layout has no solution. */
    public Completer(Setter setter, Puzzle start) {
        this.setter = setter;
        this.start = start;
        random = setter.random();
        layout = setter.layouts().apply(start);
        anySolution = setter.fill(start);
        List<Integer> digits = start.digits();
        for (int[] orbit : Orbits.of(setter.order().symmetry(), start.shape())) {
            long given =
                    IntStream.of(orbit).filter(cell -> digits.get(cell) != 0).count();
            if (given < orbit.length) {
                (given > 0 ? begun : free).add(orbit);
            }
        }
    }

    /** The work that its searches have done, in an engine's units. */
    public long work() {
        return work;
    }

    /** Givens that leave one solution, chosen from the start. */
    public Completion fresh() {
        return complete(anySolution, new ArrayList<>(), new ArrayList<>(begun));
    }

    /** The same, but quickly and with more of them: what is left of a random full grid. */
    public Completion atRandom() {
        List<int[]> groups = new ArrayList<>(free);
        Collections.shuffle(groups, random);
        groups.addAll(begun);
        int[] solution =
                search(layout.optionsLeft(start), 1).map(found -> found.get(0)).orElse(anySolution);
        return thinned(new Completion(solution, groups), any -> true);
    }

    /** Givens that keep all but a few of an earlier choice. That leaves few enough solutions to choose well among. */
    public Completion near(Completion earlier) {
        List<int[]> kept = new ArrayList<>(earlier.groups);
        Collections.shuffle(kept, random);
        List<int[]> dropped = kept.subList(0, Math.min(kept.size(), 1 + random.nextInt(MOST_DROPPED)));
        List<int[]> due =
                new ArrayList<>(dropped.stream().filter(begun::contains).toList());
        dropped.clear();
        return complete(earlier.solution, kept, due);
    }

    /** With further givens until the puzzle passes a test, and then without those that it passes it without. */
    public Completion eased(Completion hard, Predicate<Puzzle> easyEnough) {
        List<int[]> groups = new ArrayList<>(hard.groups);
        List<int[]> others = open(groups);
        Collections.shuffle(others, random);
        int enough = 0;
        // In growing batches, since the test is a whole solve.
        while (enough < others.size() && !easyEnough.test(puzzle(new Completion(hard.solution, groups)))) {
            int next = Math.min(others.size(), 2 * enough + 1);
            groups.addAll(others.subList(enough, next));
            enough = next;
        }
        return enough == 0 ? hard : thinned(new Completion(hard.solution, groups), easyEnough);
    }

    /** The givens of a puzzle that keeps the setter's own, without those that it passes a test without. */
    public Completion thinned(SolvedPuzzle solved, Predicate<Puzzle> acceptable) {
        List<int[]> groups = new ArrayList<>(begun);
        free.stream().filter(group -> solved.isGiven(group[0])).forEach(groups::add);
        return thinned(new Completion(solved.solution(), groups), acceptable);
    }

    /** The setter's puzzle with the givens added. */
    public Puzzle puzzle(Completion completion) {
        Shape shape = start.shape();
        Puzzle.Builder puzzle = start.toBuilder();
        for (int[] group : completion.groups) {
            for (int cell : group) {
                puzzle.give(shape.rowOf(cell), shape.columnOf(cell), completion.solution[cell]);
            }
        }
        return puzzle.build();
    }

    /** The groups are given already, as in the solution. Those that are due must be given, whatever they achieve. */
    private Completion complete(int[] solution, List<int[]> groups, List<int[]> due) {
        List<int[]> known = List.<int[]>of(solution);
        boolean allKnown = false;
        while (true) {
            BitSet allowed = layout.optionsLeft(puzzle(new Completion(known.get(0), groups)));
            if (!allKnown) {
                Optional<List<int[]>> listed = search(allowed, MOST_LISTED).filter(all -> all.size() < MOST_LISTED);
                allKnown = listed.isPresent();
                known = allKnown ? listed.get() : sample(allowed, known);
            }
            if (allKnown && known.size() == 1 && due.isEmpty()) {
                break;
            }
            RarestGiven.Pick pick =
                    new RarestGiven(layout.model(), allowed, random).among(known, due.isEmpty() ? open(groups) : due);
            groups.add(pick.cells());
            due.remove(pick.cells());
            known = known.stream().filter(pick::agreesWith).toList();
        }
        Verifier.confirm(Verifier.objection(start, layout.constraints(), known.get(0)));
        return thinned(new Completion(known.get(0), groups), any -> true);
    }

    private List<int[]> open(List<int[]> given) {
        List<int[]> open = new ArrayList<>(free);
        open.removeAll(given);
        return open;
    }

    /** Solutions from searches with different seeds, since those that one search lists are much alike. */
    private List<int[]> sample(BitSet allowed, List<int[]> known) {
        List<int[]> sample = new ArrayList<>(known);
        for (long before = work; sample.size() < SAMPLES && work - before < MOST_WORK; ) {
            Optional<List<int[]>> found = search(allowed, 1);
            if (found.isEmpty()) {
                break;
            }
            sample.addAll(found.get());
        }
        return sample;
    }

    /** One pass is enough: a given that is needed now is still needed when others have gone. */
    private Completion thinned(Completion unique, Predicate<Puzzle> acceptable) {
        Completion thin = unique;
        for (int[] group : unique.groups) {
            if (!begun.contains(group)) {
                Puzzle fewer = puzzle(thin.without(group));
                if (Arrays.stream(group).allMatch(cell -> isForced(fewer, cell, unique.solution[cell]))
                        && acceptable.test(fewer)) {
                    thin = thin.without(group);
                }
            }
        }
        return thin;
    }

    private boolean isForced(Puzzle puzzle, int cell, int digit) {
        BitSet others = layout.optionsLeft(puzzle);
        others.clear(layout.numbering().of(cell, digit));
        return search(others, 1).filter(List::isEmpty).isPresent();
    }

    private Optional<List<int[]>> search(BitSet allowed, int limit) {
        setter.deadline().check();
        Portfolio engines = Portfolio.of(layout.model(), allowed, setter.deadline());
        Optional<List<int[]>> found = engines.solveWithin(limit, random.nextLong(), MOST_WORK);
        work += engines.work();
        return found.map(all -> all.stream().map(layout.numbering()::grid).toList());
    }
}
