package org.pencilmark.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pencilmark.board.Layout;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.portfolio.Portfolio;

/** Finds where a player went wrong, by comparing the position with the one solution of its givens. */
final class Mistakes {
    /** Proving that the givens of a large grid have one solution can take far longer than a hint should. */
    private static final long MOST_WORK = 20_000_000;

    private Mistakes() {}

    /** The first entered digit, or else the first erased pencil mark, that contradicts the solution. */
    static Optional<String> first(Layout layout, Puzzle puzzle, Deadline deadline) {
        if (!puzzle.hasEnteredDigits() && !puzzle.hasMarks()) {
            return Optional.empty();
        }
        List<int[]> solutions = Portfolio.of(layout.model(), layout.optionsLeft(puzzle.givensOnly()), deadline)
                .solveWithin(2, 0, MOST_WORK)
                .orElse(List.of());
        if (solutions.size() != 1) {
            return Optional.empty();
        }
        return Arrays.stream(solutions.get(0))
                .filter(option -> option < layout.numbering().size())
                .mapToObj(layout.numbering()::candidate)
                .filter(correct -> !puzzle.allows(correct))
                .min(Comparator.comparing(correct -> !puzzle.isEntered(correct.row(), correct.column())))
                .map(correct -> describe(correct, puzzle.digit(correct.row(), correct.column())));
    }

    private static String describe(Candidate correct, int entered) {
        if (entered == 0) {
            return "the pencil marks of " + correct.cell() + " lack its true digit";
        }
        return PuzzleKind.of(correct.kind())
                .wrongEntry(new Candidate(correct.kind(), correct.row(), correct.column(), entered));
    }
}
