package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.search.Deadline;

/** The predicates by which a program calls the Drools rules and dancing links. */
final class SudokuPredicates {
    private final Machine machine;
    private final Sudoku sudoku;
    private final Supplier<Deadline> deadline;

    SudokuPredicates(Machine machine, Sudoku sudoku, Supplier<Deadline> deadline) {
        this.machine = machine;
        this.sudoku = sudoku;
        this.deadline = deadline;
    }

    void install() {
        define("sudoku_steps", 2, (grid, goal) -> report(sudoku.steps(grid.toPuzzle(), deadline.get()), goal));
        define("sudoku_deduce", 2, (grid, goal) -> {
            Result result = sudoku.deduce(grid.toPuzzle(), deadline.get());
            grid.narrow(machine.bindings(), result.position());
            return report(result, goal);
        });
        define("sudoku_dlx", 1, (grid, goal) -> machine.each(Terms.list(grid.cells()), solutions(grid.toPuzzle())));
        define(
                "sudoku_count",
                3,
                (grid, goal) -> machine.unify(
                        goal.arg(2), new Int(sudoku.count(grid.toPuzzle(), Terms.size(goal.arg(1)), deadline.get()))));
    }

    private void define(String name, int arity, BiPredicate<GridTerm, Goal> predicate) {
        machine.database().builtin(name, arity, (same, goal) -> predicate.test(GridTerm.read(goal.arg(0)), goal));
    }

    private boolean report(Result result, Goal goal) {
        deadline.get().check();
        for (RuleFault fault : result.faults()) {
            throw Errors.of("rule_error", new Atom(fault.rule()), new Str(fault.message()));
        }
        return result.status() != Status.UNSOLVABLE
                && machine.unify(
                        goal.arg(1),
                        Terms.list(result.steps().stream()
                                .map(SudokuPredicates::term)
                                .toList()));
    }

    private static Term term(Step step) {
        return new Compound(
                "step", new Atom(step.technique()), term(step.place()), term(step.remove()), new Str(step.because()));
    }

    private static Term term(List<Candidate> candidates) {
        return Terms.list(candidates.stream()
                .map(candidate -> new Compound(
                        "candidate", new Int(candidate.row()), new Int(candidate.column()), new Int(candidate.digit())))
                .toList());
    }

    /** Lazily: when those that were found are used up, the search is repeated for twice as many. */
    private Stream<Term> solutions(Puzzle puzzle) {
        record Batch(int limit, List<int[]> found) {}
        IntFunction<Batch> search = limit -> new Batch(limit, sudoku.solutions(puzzle, limit, deadline.get()));
        return Stream.iterate(
                        search.apply(2),
                        Objects::nonNull,
                        batch -> batch.found.size() < batch.limit ? null : search.apply(2 * batch.limit))
                .flatMap(batch -> batch.found.stream())
                .map(digits -> Arrays.stream(digits).boxed().toList())
                .distinct()
                .map(digits -> Terms.list(digits.stream().map(Int::new).toList()));
    }
}
