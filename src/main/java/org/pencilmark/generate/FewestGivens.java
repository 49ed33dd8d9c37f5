package org.pencilmark.generate;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.setter.Completer;
import org.pencilmark.setter.Completer.Completion;
import org.pencilmark.setter.Setter;
import org.pencilmark.setter.SolvedPuzzle;

/** Completes a setter's layout again and again, and keeps the puzzle with the fewest givens that meets the order. */
final class FewestGivens {
    /** With a puzzle in hand, it stops after so many tries that bring no better one. */
    private static final int PATIENCE = 60;

    /** A try at a grade or a technique counts as so many, since it takes whole solves. */
    private static final int RATED_TRY = 20;

    /** Or it stops after so much searching. Time would serve as well, but the same seed must give the same puzzle. */
    private static final long ENOUGH_WORK = 300_000_000;

    /** One try in so many starts afresh. The others start from the best. */
    private static final int CYCLE = 8;

    private final Setter setter;
    private final Target target;
    private final DifficultyCheck difficulty;
    private final LocalSearch search;
    private final Puzzle layout;
    private final Completer completer;
    private @Nullable Completion best;

    /** It throws {@link Setter.NoGrid} if the layout has no solution. */
    FewestGivens(Setter setter, Target target, DifficultyCheck difficulty, LocalSearch search, Puzzle layout) {
        this.setter = setter;
        this.target = target;
        this.difficulty = difficulty;
        this.search = search;
        this.layout = layout;
        completer = new Completer(setter, layout);
    }

    /** Empty if no try met the order. If the time runs out, the best so far is the answer, if there is one. */
    Optional<Puzzle> find() {
        try {
            improve();
        } catch (Deadline.Expired late) {
            if (best == null) {
                throw late;
            }
        }
        return Optional.ofNullable(best).map(completer::puzzle);
    }

    private void improve() {
        int idle = 0;
        for (int tried = 0; tried < setter.order().tries(); tried++) {
            Completion made = next(tried);
            // A layout that needs nothing is the same at every try, unless it is to be made easier.
            boolean last = made.size() == 0 && difficulty.isEasyEnough(completer.puzzle(made));
            made = completer.eased(made, difficulty::isEasyEnough);
            idle += target.asksAnything() ? RATED_TRY : 1;
            // One that is only as good is taken too, so that the next tries start from somewhere new.
            if ((best == null || made.size() <= best.size()) && difficulty.isMetBy(completer.puzzle(made))) {
                idle = best == null || made.size() < best.size() ? 0 : idle;
                best = made;
            }
            // A puzzle whose rating ran out of time was not turned down.
            setter.deadline().check();
            if (best == null && !last) {
                best = steered().orElse(null);
                last = best == null;
            }
            if (last || (best != null && (idle >= PATIENCE || completer.work() > ENOUGH_WORK))) {
                return;
            }
        }
    }

    /** The order is hard to meet, so the number of givens counts only once a puzzle is found that does. */
    private Optional<Completion> steered() {
        return search.find(() -> {
                    Completion random = completer.atRandom();
                    return Optional.of(new LocalSearch.Start(
                            layout, new SolvedPuzzle(completer.puzzle(random), random.solution())));
                })
                .map(found -> completer.thinned(found, difficulty::isMetBy));
    }

    private Completion next(int tried) {
        return best == null || tried % CYCLE == 0 ? completer.fresh() : completer.near(best);
    }
}
