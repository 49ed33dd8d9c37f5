package org.pencilmark.app.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pencilmark.format.JsonField;
import org.pencilmark.kinds.PuzzleFields;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fewest;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/** Reads a saved solve. It checks the form of what it reads, and not whether that is true. */
public final class SolveReader {
    private final JsonField json;
    private final Puzzle puzzle;
    private final StepReader steps;

    private SolveReader(JsonField json, Puzzle puzzle) {
        this.json = json;
        this.puzzle = puzzle;
        steps = new StepReader(puzzle.shape());
    }

    /** The supplier is asked only for the puzzle of a solve that carries none. */
    public static SavedSolve read(JsonField json, Supplier<Puzzle> puzzleOfOld) {
        Optional<JsonField> version = json.find("version");
        version.ifPresent(number -> SavedSolve.requireKnown(number.between(1, Integer.MAX_VALUE)));
        if (json.find("status").map(JsonField::text).equals(Optional.of("invalid"))) {
            throw json.error("this is no solve: its input was not a puzzle");
        }
        if (json.find("steps").isEmpty()) {
            throw json.error("this is no saved solve, since it has no \"steps\"; write it with solve --explain --json");
        }
        boolean old = version.isEmpty() && json.find("puzzle").isEmpty();
        Puzzle puzzle = old ? puzzleOfOld.get() : PuzzleFields.read(json.get("puzzle"));
        Kind kind = puzzle.shape().kind();
        if (json.get("kind").choice(Kind.values()) != kind) {
            throw json.get("kind").expected(Words.quote(Words.spelling(kind)) + ", as its puzzle is");
        }
        return new SavedSolve(
                puzzle,
                new SolveReader(json, puzzle).result(),
                old ? SavedSolve.FIRST_VERSION : json.get("version").integer());
    }

    private Result result() {
        Status status = json.get("status").choice(Status.values());
        Result.Draft result = new Result.Draft(puzzle);
        List<Step> taken = json.list("steps", steps::step);
        taken.forEach(result::step);
        if (status != Status.OPEN) {
            result.position(after(taken));
        }
        json.find("solution").map(this::solved).ifPresent(solved -> {
            requireSameSolution(solved);
            result.solution(solved);
        });
        json.find("other").map(this::solved).ifPresent(result::solution);
        json.find("finishedBy").ifPresent(engine -> result.finishedBy(engine.choice(Engine.values())));
        json.find("guesses").ifPresent(guesses -> result.guesses(guesses.whole()));
        json.find("colours")
                .ifPresent(colours -> result.fewest(
                        new Fewest(colours.integer(), json.get("proved").flag())));
        json.list("faults", this::fault).forEach(result::fault);
        return status == Status.UNSOLVABLE && json.find("error").isPresent()
                ? result.unsolvable(json.get("error").text())
                : result.finish(status);
    }

    /** A step that fills a cell again is for the check to refuse, and is passed over here. */
    private Puzzle after(List<Step> taken) {
        Puzzle.Builder position = puzzle.toBuilder();
        for (Step step : taken) {
            step.remove().forEach(gone -> position.erase(gone.row(), gone.column(), gone.digit()));
            step.place().stream()
                    .filter(placed -> puzzle.digit(placed.row(), placed.column()) == 0)
                    .forEach(placed -> position.enter(placed.row(), placed.column(), placed.digit()));
        }
        return position.build();
    }

    /** Where the answer differs from a digit of the puzzle, it is the answer that is kept, for the check to refuse. */
    private Puzzle solved(JsonField answer) {
        Shape shape = puzzle.shape();
        List<Integer> digits = PuzzleKind.of(puzzle).readAnswer(answer, shape);
        if (digits.size() != shape.cellCount()) {
            throw answer.error("expected " + shape.cellCount() + " numbers, found " + digits.size());
        }
        Puzzle.Builder solved = puzzle.toBuilder();
        for (int cell = 0; cell < digits.size(); cell++) {
            int row = shape.rowOf(cell);
            int column = shape.columnOf(cell);
            if (puzzle.digit(row, column) == 0) {
                solved.enter(row, column, digits.get(cell));
            } else if (puzzle.digit(row, column) != digits.get(cell)) {
                solved.give(row, column, digits.get(cell));
            }
        }
        return solved.build();
    }

    private void requireSameSolution(Puzzle solved) {
        for (Map.Entry<String, List<String>> field :
                PuzzleKind.of(solved).solutionFields(solved).entrySet()) {
            json.find(field.getKey())
                    .filter(written -> !written.list(JsonField::text).equals(field.getValue()))
                    .ifPresent(written -> {
                        throw written.error("this does not agree with \"solution\"");
                    });
        }
    }

    private RuleFault fault(JsonField fault) {
        return new RuleFault(
                fault.get("rule").text(),
                fault.get("message").text(),
                fault.find("step").map(steps::step));
    }
}
