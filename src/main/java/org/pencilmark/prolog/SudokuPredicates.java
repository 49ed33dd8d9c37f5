package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;

/** The predicates by which a program calls the Drools rules and dancing links. */
final class SudokuPredicates extends PredicateGroup {
    private final Sudoku sudoku;

    SudokuPredicates(Machine machine, Sudoku sudoku) {
        super(machine);
        this.sudoku = sudoku;
    }

    void install() {
        define("sudoku_read", 2, goal -> {
            PuzzleTerm posed = read(Terms.text(goal.arg(0)));
            posed.postFurther(bindings, goal);
            return unify(goal.arg(1), posed.term());
        });
        onGrid("sudoku_steps", 2, (grid, goal) -> report(sudoku.steps(grid.toPuzzle(), machine.deadline()), goal));
        onGrid("sudoku_deduce", 2, (grid, goal) -> {
            Result result = sudoku.deduce(grid.toPuzzle(), machine.deadline());
            grid.narrow(bindings, result.position());
            return report(result, goal);
        });
        onGrid("sudoku_dlx", 1, (grid, goal) -> machine.each(Terms.list(grid.cells()), solutions(grid.toPuzzle())));
        function("sudoku_count", 3, goal -> {
            Puzzle puzzle = GridTerm.read(goal.arg(0)).toPuzzle();
            return new Int(sudoku.count(puzzle, Terms.size(goal.arg(1)), machine.deadline()));
        });
    }

    private PuzzleTerm read(String text) {
        try {
            Puzzle puzzle = sudoku.read(text);
            return PuzzleTerm.of(puzzle, sudoku.modelCall(puzzle, machine.deadline()));
        } catch (PencilmarkException wrong) {
            throw Errors.of("syntax_error", new Atom(String.valueOf(wrong.getMessage())));
        }
    }

    private void onGrid(String name, int arity, BiPredicate<GridTerm, Goal> predicate) {
        define(name, arity, goal -> predicate.test(GridTerm.read(goal.arg(0)), goal));
    }

    private boolean report(Result result, Goal goal) {
        machine.deadline().check();
        for (RuleFault fault : result.faults()) {
            throw Errors.of("rule_error", new Atom(fault.rule()), new Str(fault.message()));
        }
        return result.status() != Status.UNSOLVABLE
                && unify(goal.arg(1), Terms.listOf(result.steps(), SudokuPredicates::term));
    }

    private static Term term(Step step) {
        Term placed = Terms.listOf(step.place(), SudokuPredicates::candidate);
        Term removed = Terms.listOf(step.remove(), SudokuPredicates::candidate);
        return new Compound("step", new Atom(step.technique()), placed, removed, new Str(step.because()));
    }

    private static Term candidate(Candidate at) {
        return new Compound("candidate", new Int(at.row()), new Int(at.column()), new Int(at.digit()));
    }

    /** Lazily: when those that were found are used up, the search is repeated for twice as many. */
    private Stream<Term> solutions(Puzzle puzzle) {
        record SolutionBatch(int limit, List<int[]> found) {}
        IntFunction<SolutionBatch> search =
                limit -> new SolutionBatch(limit, sudoku.solutions(puzzle, limit, machine.deadline()));
        return Stream.iterate(
                        search.apply(2),
                        Objects::nonNull,
                        batch -> batch.found.size() < batch.limit ? null : search.apply(2 * batch.limit))
                .flatMap(batch -> batch.found.stream())
                .map(digits -> Arrays.stream(digits).boxed().toList())
                .distinct()
                .map(digits -> Terms.listOf(digits, digit -> new Int(digit)));
    }
}
