package org.pencilmark.solve;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.board.Layout;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.Search;

/** Searches a puzzle whose digits are nameless, such as colours; and if its shape asks for that, uses the fewest. */
final class Colours {
    /** Without a timeout, the work allowed for each digit fewer: some seconds. */
    private static final long PATIENCE = 500_000_000;

    private final Layout layout;
    private final Puzzle start;

    /** Where nothing tells one digit from another yet, cells that all see each other may as well take 1, 2, 3 and so on. */
    Colours(Layout layout, Puzzle puzzle, boolean interchangeable) {
        this.layout = layout;
        Puzzle.Builder named = puzzle.toBuilder();
        if (interchangeable && !puzzle.hasMarks() && greatest(puzzle) == 0) {
            Shape shape = puzzle.shape();
            int[] clique = layout.clique();
            for (int i = 0; i < Math.min(clique.length, shape.digits()); i++) {
                named.enter(shape.rowOf(clique[i]), shape.columnOf(clique[i]), i + 1);
            }
        }
        start = named.build();
    }

    Puzzle start() {
        return start;
    }

    /** Asks for one digit fewer than the best solution has, until there is none or the search gives up. */
    Fewest reduce(Puzzle first, Settings settings, Function<Puzzle, Search> engine, Function<int[], Puzzle> accept) {
        int used = greatest(first);
        try {
            int floor = Math.max(1, greatest(start));
            // A graph that its clique's colours suffice for is often easier with just those than with a few more.
            if (used > floor + 1) {
                for (int[] found : engine.apply(below(floor + 1))
                        .solveWithin(1, settings.seed(), PATIENCE / 5)
                        .orElse(List.of())) {
                    used = greatest(accept.apply(found));
                }
            }
            while (used > floor) {
                Optional<List<int[]>> found = engine.apply(below(used))
                        .solveWithin(1, settings.seed(), settings.timeout() == null ? PATIENCE : Long.MAX_VALUE);
                if (found.isEmpty() || found.get().isEmpty()) {
                    return new Fewest(used, found.isPresent());
                }
                used = greatest(accept.apply(found.get().get(0)));
            }
            return new Fewest(used, true);
        } catch (Deadline.Expired e) {
            return new Fewest(used, false);
        }
    }

    private Puzzle below(int limit) {
        Shape shape = layout.shape();
        Puzzle.Builder fewer = start.toBuilder();
        for (int cell = 0; cell < shape.cellCount(); cell++) {
            for (int digit = limit; digit <= shape.digits(); digit++) {
                fewer.erase(shape.rowOf(cell), shape.columnOf(cell), digit);
            }
        }
        return fewer.build();
    }

    static int greatest(Puzzle puzzle) {
        return Collections.max(puzzle.digits());
    }
}
