package org.pencilmark.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.search.portfolio.Portfolio;

/** Finds where a player went wrong in the positions of one puzzle. Not thread-safe. */
public final class Mistakes {
    /** Proving that the givens of a large grid have one solution can take far longer than a hint should. */
    private static final long MOST_WORK = 20_000_000;

    private final Layout layout;

    /** Up to two solutions of the givens, or none if the search was too long. Null until they are needed. */
    private @Nullable List<int[]> solutions;

    public Mistakes(Layout layout) {
        this.layout = layout;
    }

    /** Clashes first, then wrong digits, then missing marks. A dead end is looked for only if there is none of these. */
    public List<Mistake> all(Puzzle position, Deadline deadline) {
        List<Mistake> found = new ArrayList<>();
        for (List<Candidate> clash : layout.clashes(position)) {
            List<Location> cells = clash.stream().map(Location::of).toList();
            found.add(new Mistake(Mistake.Cause.CLASH, cells, Words.and(cells) + " clash"));
        }
        found.addAll(againstSolution(position, deadline));
        return found.isEmpty() ? deadEnd(position, deadline).stream().toList() : found;
    }

    /** The entered digits, and then the erased pencil marks, that contradict the one solution of the givens. */
    List<Mistake> againstSolution(Puzzle position, Deadline deadline) {
        List<int[]> known = solutions(position, deadline);
        if (known.size() != 1) {
            return List.of();
        }
        return Arrays.stream(known.get(0))
                .filter(option -> option < layout.numbering().size())
                .sorted()
                .mapToObj(layout.numbering()::candidate)
                .filter(correct -> !position.allows(correct))
                .map(correct -> describe(correct, position.digit(correct.row(), correct.column())))
                .sorted(Comparator.comparing(Mistake::cause))
                .toList();
    }

    private Optional<Mistake> deadEnd(Puzzle position, Deadline deadline) {
        if (solutions(position, deadline).size() < 2
                || search(position, 1, deadline).filter(List::isEmpty).isEmpty()) {
            return Optional.empty();
        }
        Conflict conflict = new Conflict(position, layout, any -> Optional.of(layout), deadline);
        conflict.minimisePlayersParts();
        List<Location> cells = conflict.parts().stream()
                .map(part -> Location.of(position.shape().candidate(part.cells().get(0), 1)))
                .toList();
        return Optional.of(new Mistake(Mistake.Cause.DEAD_END, cells, "no solution agrees with " + Words.and(cells)));
    }

    private List<int[]> solutions(Puzzle position, Deadline deadline) {
        if (!position.hasEnteredDigits() && !position.hasMarks()) {
            return List.of();
        } else if (solutions == null) {
            solutions = search(position.givensOnly(), 2, deadline).orElse(List.of());
        }
        return solutions;
    }

    private Optional<List<int[]>> search(Puzzle from, int limit, Deadline deadline) {
        return Portfolio.of(layout.model(), layout.optionsLeft(from), deadline).solveWithin(limit, 0, MOST_WORK);
    }

    private static Mistake describe(Candidate correct, int entered) {
        List<Location> cell = List.of(Location.of(correct));
        if (entered == 0) {
            return new Mistake(
                    Mistake.Cause.MISSING_MARK, cell, "the pencil marks of " + correct.cell() + " lack its true digit");
        }
        Candidate wrong = new Candidate(correct.kind(), correct.row(), correct.column(), entered);
        return new Mistake(
                Mistake.Cause.WRONG_DIGIT, cell, PuzzleKind.of(correct.kind()).wrongEntry(wrong));
    }
}
