package org.pencilmark.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pencilmark.board.Layout;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.Deadline;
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
                .filter(truth -> !puzzle.allows(truth))
                .min(Comparator.comparing(truth -> !puzzle.isEntered(truth.row(), truth.column())))
                .map(truth -> describe(truth, puzzle.digit(truth.row(), truth.column())));
    }

    private static String describe(Candidate truth, int entered) {
        if (entered == 0) {
            return "the pencil marks of " + truth.cell() + " lack its true digit";
        }
        return PuzzleKind.of(truth.kind())
                .wrongEntry(new Candidate(truth.kind(), truth.row(), truth.column(), entered));
    }
}
