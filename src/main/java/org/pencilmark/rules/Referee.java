package org.pencilmark.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.Layout;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Step;
import org.pencilmark.search.Deadline;
import org.pencilmark.search.Turns;

/** Checks what users' rules claim against the solutions of the puzzle as it was given. No rule ever sees it. */
public final class Referee {
    private final Layout layout;
    private final Puzzle puzzle;
    private final Deadline deadline;
    private @Nullable List<int[]> solutions;

    public Referee(Layout layout, Puzzle puzzle, Deadline deadline) {
        this.layout = layout;
        this.puzzle = puzzle;
        this.deadline = deadline;
    }

    boolean isSolvable() {
        return !solutions().isEmpty();
    }

    /** How the step contradicts some solution, if it does. */
    Optional<String> objection(Step step) {
        for (Candidate candidate : step.place()) {
            if (someSolution(candidate, false)) {
                return Optional.of("it places " + candidate.digit() + " in " + candidate.cell()
                        + ", but a solution has another digit there");
            }
        }
        for (Candidate candidate : step.remove()) {
            if (someSolution(candidate, true)) {
                return Optional.of("it removes " + candidate.digit() + " from " + candidate.cell()
                        + ", but a solution has it there");
            }
        }
        return Optional.empty();
    }

    /** Whether some solution has, or lacks, the candidate. Only a puzzle with several takes a search each time. */
    private boolean someSolution(Candidate candidate, boolean has) {
        int option = layout.numbering().of(candidate);
        if (solutions().stream().anyMatch(solution -> Arrays.binarySearch(solution, option) >= 0 == has)) {
            return true;
        }
        if (solutions().size() < 2) {
            return false;
        }
        Puzzle.Builder assumed = puzzle.toBuilder();
        if (has) {
            assumed.enter(candidate.row(), candidate.column(), candidate.digit());
        } else {
            assumed.erase(candidate.row(), candidate.column(), candidate.digit());
        }
        return !search(assumed.build(), 1).isEmpty();
    }

    private List<int[]> solutions() {
        if (solutions == null) {
            solutions = search(puzzle, 2);
        }
        return solutions;
    }

    private List<int[]> search(Puzzle from, int limit) {
        return new Turns(layout.cover(), layout.optionsLeft(from), deadline).solve(limit, 0);
    }
}
