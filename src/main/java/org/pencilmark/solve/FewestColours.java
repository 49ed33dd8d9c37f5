package org.pencilmark.solve;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.search.Search;

/** Minimises the colours of a graph's colouring, by searching again with fewer colours than the best solution has. */
final class FewestColours {
    /** Without a timeout, the work allowed for each colour fewer: some seconds. */
    private static final long WORK_LIMIT = 500_000_000;

    private final Puzzle start;
    private final Settings settings;
    private final Function<Puzzle, Search> newSearch;
    private final Function<int[], Puzzle> verify;
    private Puzzle best;

    FewestColours(
            Puzzle start,
            Puzzle solution,
            Settings settings,
            Function<Puzzle, Search> newSearch,
            Function<int[], Puzzle> verify) {
        this.start = start;
        this.settings = settings;
        this.newSearch = newSearch;
        this.verify = verify;
        best = solution;
    }

    /** While the colours are interchangeable, the vertices of a clique can take 1, 2, 3 and so on without loss. */
    static Puzzle breakSymmetry(Layout layout, Puzzle puzzle) {
        if (puzzle.hasMarks() || coloursUsed(puzzle) > 0) {
            return puzzle;
        }
        Shape shape = puzzle.shape();
        Puzzle.Builder coloured = puzzle.toBuilder();
        int[] clique = layout.clique();
        for (int i = 0; i < Math.min(clique.length, shape.digits()); i++) {
            coloured.enter(shape.rowOf(clique[i]), shape.columnOf(clique[i]), i + 1);
        }
        return coloured.build();
    }

    static int coloursUsed(Puzzle puzzle) {
        return Collections.max(puzzle.digits());
    }

    Puzzle best() {
        return best;
    }

    /** Improves {@link #best} until no solution has fewer colours, or the search gives up. */
    Fewest minimise() {
        int lowerBound = Math.max(1, coloursUsed(start));
        try {
            // A graph that its clique's colours suffice for is often easier with just those than with a few more.
            if (coloursUsed(best) > lowerBound + 1) {
                solveWith(lowerBound, WORK_LIMIT / 5).orElse(List.of()).forEach(found -> best = verify.apply(found));
            }
            long workLimit = settings.timeout() == null ? WORK_LIMIT : Long.MAX_VALUE;
            while (coloursUsed(best) > lowerBound) {
                Optional<List<int[]>> found = solveWith(coloursUsed(best) - 1, workLimit);
                if (found.isEmpty() || found.get().isEmpty()) {
                    return new Fewest(coloursUsed(best), found.isPresent());
                }
                best = verify.apply(found.get().get(0));
            }
            return new Fewest(coloursUsed(best), true);
        } catch (Deadline.Expired e) {
            return new Fewest(coloursUsed(best), false);
        }
    }

    /** One solution with at most so many colours, or none; empty if the work limit is reached first. */
    private Optional<List<int[]>> solveWith(int colours, long workLimit) {
        Shape shape = start.shape();
        Puzzle.Builder fewer = start.toBuilder();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            for (int digit = colours + 1; digit <= shape.digits(); digit++) {
                fewer.erase(shape.rowOf(cell), shape.columnOf(cell), digit);
            }
        }
        return newSearch.apply(fewer.build()).solveWithin(1, settings.seed(), workLimit);
    }
}
