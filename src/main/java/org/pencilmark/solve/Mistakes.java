package org.pencilmark.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pencilmark.facts.Layout;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.Dlx;

/** Finds where a player went wrong, by comparing the position with the one solution of its givens. */
final class Mistakes {
    /** Above this side, proving that the givens have one solution can take far longer than a hint should. */
    private static final int LONGEST_SIDE = 12;

    private Mistakes() {}

    /** The first entered digit, or else the first erased pencil mark, that contradicts the solution. */
    static Optional<String> first(Layout layout, Puzzle puzzle, Deadline deadline) {
        if (puzzle.shape().side() > LONGEST_SIDE || !(puzzle.hasEnteredDigits() || puzzle.hasMarks())) {
            return Optional.empty();
        }
        List<int[]> solutions = new Dlx(layout.cover(), layout.optionsLeft(puzzle.givensOnly()), deadline).solve(2, 0);
        if (solutions.size() != 1) {
            return Optional.empty();
        }
        return Arrays.stream(solutions.get(0))
                .filter(option -> option < layout.numbering().size())
                .mapToObj(layout.numbering()::candidate)
                .filter(truth -> !puzzle.allows(truth.row(), truth.column(), truth.digit()))
                .min(Comparator.comparing(truth -> !puzzle.isEntered(truth.row(), truth.column())))
                .map(truth -> puzzle.isEntered(truth.row(), truth.column())
                        ? "the " + puzzle.digit(truth.row(), truth.column()) + " entered in " + truth.cell()
                                + " is wrong"
                        : "the pencil marks of " + truth.cell() + " lack its true digit");
    }
}
