package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.pencilmark.board.Board;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.puzzle.Verification.Outcome;
import org.pencilmark.puzzle.Words;
import org.pencilmark.search.sat.Clauses;
import org.pencilmark.verify.Verifier;

/** Checks one saved solve: its steps in turn, then its solutions, then its status. An instance is asked once. */
public final class SolveCheck {
    /** For the search that confirms a status. Beyond it, the status is reported as not confirmed. */
    private static final int MOST_CONFLICTS = 20_000;

    private final SavedSolve saved;
    private final Result result;
    private final List<Integer> assumingUniqueness = new ArrayList<>();
    private final List<Integer> beyondEvidence = new ArrayList<>();
    private int followed;
    private int searched;
    private boolean confirmed;

    public SolveCheck(SavedSolve saved) {
        this.saved = saved;
        result = saved.result();
    }

    /** The layout is asked for under the deadline. */
    public Verification run(Supplier<Layout> layout, Deadline deadline) {
        try {
            return deadline.runOr(() -> check(layout.get()), () -> end(Outcome.UNDECIDED, "the time ran out"));
        } catch (Clauses.TooHard e) {
            return end(Outcome.UNDECIDED, "its evidence names too much for the search to settle it");
        }
    }

    private Verification check(Layout layout) {
        Board board = new Board(layout, saved.puzzle());
        NamedParts names = new NamedParts(layout);
        for (Step step : result.steps()) {
            Deadline.checkCurrent();
            Optional<String> objection = objection(new StepCheck(board, names, step));
            if (objection.isPresent()) {
                return end(Outcome.REFUSED, objection.get());
            }
            followed++;
            // Open steps are a choice in one position, and not a path.
            if (result.status() != Status.OPEN) {
                board.apply(step);
            }
        }
        return faultOfSolutions(board)
                .or(() -> faultOfStatus(board, names))
                .map(fault -> end(Outcome.REFUSED, fault))
                .orElseGet(() -> new Verification(
                        Outcome.ACCEPTED,
                        followed,
                        OptionalInt.empty(),
                        Optional.empty(),
                        assumingUniqueness,
                        beyondEvidence,
                        searched,
                        confirmed));
    }

    private Optional<String> objection(StepCheck check) {
        Optional<String> objection = check.objection();
        if (objection.isPresent() && saved.version() == SavedSolve.FIRST_VERSION) {
            objection = check.objectionFromWholePuzzle();
            if (objection.isEmpty()) {
                beyondEvidence.add(followed + 1);
            }
        }
        if (objection.isEmpty() && check.assumesUniqueness()) {
            if (result.status() == Status.MULTIPLE) {
                return Optional.of("it assumes that the puzzle has one solution, but the solve gives two");
            }
            assumingUniqueness.add(followed + 1);
        }
        return objection;
    }

    private Optional<String> faultOfSolutions(Board board) {
        List<Puzzle> solutions = result.solvedPositions();
        int due = switch (result.status()) {
            case SOLVED, FOUND -> 1;
            case MULTIPLE -> 2;
            default -> 0;
        };
        long different = solutions.stream().map(Puzzle::digits).distinct().count();
        if (different != due || solutions.size() != due) {
            return Optional.of("its status is " + Words.spelling(result.status()) + ", but it gives "
                    + Words.count(different, "solution"));
        }
        for (Puzzle solution : solutions) {
            Optional<String> fault = fault(board, digits(solution));
            if (fault.isPresent()) {
                return fault.map(why -> "its solution is wrong: " + why);
            }
            int used = Collections.max(solution.digits());
            if (result.fewest().filter(fewest -> fewest.digits() != used).isPresent()) {
                return Optional.of("its solution has " + Words.count(used, "colour") + ", and not as many as it says");
            }
        }
        searched = due == 0
                ? 0
                : (int) IntStream.of(board.digits()).filter(digit -> digit == 0).count();
        return searched > 0 && result.finishedBy().equals(Optional.of(Engine.RULES))
                ? Optional.of("it says that the rules finished it, but its steps leave " + Words.count(searched, "cell")
                        + " open")
                : Optional.empty();
    }

    /** The grid must meet the constraints, and agree with the steps. */
    private static Optional<String> fault(Board board, int[] digits) {
        return Verifier.objection(board.position(), board.layout().constraints(), digits);
    }

    private Optional<String> faultOfStatus(Board board, NamedParts names) {
        Status status = result.status();
        boolean provedBySteps = status == Status.SOLVED && searched == 0 && assumingUniqueness.isEmpty();
        confirmed = provedBySteps || status == Status.FOUND || status == Status.MULTIPLE;
        if (confirmed || (status != Status.SOLVED && status != Status.UNSOLVABLE)) {
            return Optional.empty();
        }
        // A step that assumes uniqueness may have lost the very solution that would show it wrong.
        Board from = assumingUniqueness.isEmpty() ? board : new Board(board.layout(), saved.puzzle());
        try {
            return hasFurtherSolution(from, names)
                    ? Optional.of("its status is " + Words.spelling(status) + ", but the puzzle has "
                            + (status == Status.SOLVED ? "another solution" : "a solution"))
                    : Optional.empty();
        } catch (Clauses.TooHard e) {
            return Optional.empty();
        }
    }

    /** If it is shown to have none, the status is confirmed. */
    private boolean hasFurtherSolution(Board board, NamedParts names) {
        if (!board.layout().model().hasCover()) {
            return false;
        }
        Premises premises = new Premises(
                board,
                names,
                names.all(),
                new BitSet(),
                IntStream.range(0, board.numbering().size()).toArray(),
                MOST_CONFLICTS);
        PartialPuzzle whole = premises.part;
        IntStream.range(0, board.cellCount()).forEach(whole::requireCell);
        for (Puzzle solution : result.solvedPositions()) {
            int[] digits = digits(solution);
            whole.clauses.atLeastOne(IntStream.range(0, digits.length)
                    .map(cell -> -whole.literal(board.numbering().of(cell, digits[cell])))
                    .toArray());
        }
        while (!premises.exclude()) {
            if (fault(
                            board,
                            IntStream.range(0, board.cellCount())
                                    .map(whole::digitFound)
                                    .toArray())
                    .isEmpty()) {
                return true;
            }
            // The clauses may allow a little more than the constraints, such as a loop with no edge.
            whole.forbidAsFound(IntStream.range(0, board.cellCount()));
        }
        confirmed = true;
        return false;
    }

    private static int[] digits(Puzzle solution) {
        return solution.digits().stream().mapToInt(digit -> digit).toArray();
    }

    private Verification end(Outcome outcome, String reason) {
        OptionalInt step = followed < result.steps().size() ? OptionalInt.of(followed + 1) : OptionalInt.empty();
        return new Verification(
                outcome, followed, step, Optional.of(reason), assumingUniqueness, beyondEvidence, 0, false);
    }
}
