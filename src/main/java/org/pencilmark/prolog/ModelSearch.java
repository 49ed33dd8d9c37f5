package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.builtin.Halt;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Graph;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.search.Search;

/**
 * Solves a puzzle with a CLP(FD) model. The model's {@code model(+Puzzle, -Cells)} posts the rules of its kind; this adds
 * the pencil marks and whatever else the constraint rules require, and labels first-fail.
 */
public final class ModelSearch implements Search {
    private final Program model;
    private final Interpreter interpreter;
    private final Puzzle puzzle;
    private final List<Constraint> constraints;
    private final Numbering numbering;
    private final boolean isSudoku;
    private final boolean hasBoxes;
    private @Nullable ConstraintPoster poster;
    private long guesses = -1;

    /** The interpreter has consulted the model, and serves this search alone. */
    public ModelSearch(Program model, Interpreter interpreter, Puzzle puzzle, List<Constraint> constraints) {
        this.model = model;
        this.interpreter = interpreter;
        this.puzzle = puzzle;
        this.constraints = constraints;
        numbering = new Numbering(puzzle.shape());
        isSudoku = puzzle.shape().kind() == Kind.SUDOKU;
        hasBoxes = isSudoku
                && constraints.stream()
                                .filter(constraint -> spans(constraint, puzzle.shape()::boxOf))
                                .count()
                        >= puzzle.shape().cellCount();
    }

    /** Only candidates are listed, and not the options that a table adds to the cover. */
    @Override
    public List<int[]> solve(int limit, long seed) {
        List<Term> cells = puzzle.digits().stream()
                .<Term>map(digit -> digit == 0 ? Variable.create() : new Int(digit))
                .toList();
        Term labelled = isSudoku ? Variable.create() : Terms.list(cells);
        Machine machine = interpreter.machine();
        machine.database().builtin("$further", 0, (same, goal) -> postFurther(cells, goal));
        Term goal = new Compound("$solve_model", puzzleTerm(cells), labelled, Terms.list(cells));
        List<int[]> solutions = new ArrayList<>();
        try (Query query = machine.open(goal)) {
            while (solutions.size() < limit && interpreter.next(query)) {
                guesses = guesses();
                int[] found = IntStream.range(0, cells.size())
                        .map(cell -> numbering.of(
                                cell, Terms.integer(cells.get(cell)).intValue()))
                        .toArray();
                if ((poster == null || poster.admits(found))
                        && solutions.stream().noneMatch(known -> Arrays.equals(known, found))) {
                    solutions.add(found);
                }
            }
        } catch (PencilmarkException | Halt e) {
            throw new PencilmarkException(model.name() + ": " + e.getMessage(), e);
        }
        return solutions;
    }

    @Override
    public long guesses() {
        return guesses < 0 ? interpreter.decisions() : guesses;
    }

    @Override
    public Engine engine() {
        return Engine.PROLOG;
    }

    private Term puzzleTerm(List<Term> cells) {
        Int digits = new Int(numbering.digits());
        return switch (puzzle.shape().kind()) {
            case QUEENS -> new Compound("queens", digits);
            case COLOURING ->
                new Compound(
                        "colouring",
                        new Int(cells.size()),
                        Terms.list(Graph.of(puzzle).edges().stream()
                                .map(edge -> new Compound("-", new Int(edge.from()), new Int(edge.to())))
                                .toList()),
                        digits);
            default -> sudokuTerm(cells);
        };
    }

    /** If a variant has done away with the boxes, the model gets boxes that are just the rows. */
    private Term sudokuTerm(List<Term> cells) {
        int side = numbering.digits();
        int height = hasBoxes ? puzzle.shape().boxHeight() : 1;
        List<Term> rows = IntStream.range(0, side)
                .mapToObj(row -> Terms.list(cells.subList(row * side, (row + 1) * side)))
                .toList();
        return new Compound("sudoku", new Int(height), new Int(side / height), Terms.list(rows));
    }

    private boolean postFurther(List<Term> cells, Goal origin) {
        Bindings bindings = interpreter.machine().bindings();
        Store store = bindings.store();
        store.describeAs(origin);
        new GridTerm(puzzle.shape(), cells).narrow(bindings, puzzle);
        poster = new ConstraintPoster(
                store,
                numbering,
                cells.stream().map(bindings::finite).toList(),
                constraints.stream()
                        .filter(each -> !(isSudoku && isHouse(each)))
                        .toList());
        return true;
    }

    /** Whether it is about one digit in a row, a column or a box: what the model itself says. */
    private boolean isHouse(Constraint constraint) {
        int side = numbering.digits();

        return spans(constraint, cell -> cell / side)
                || spans(constraint, cell -> cell % side)
                || (spans(constraint, puzzle.shape()::boxOf) && hasBoxes);
    }

    /** Whether the constraint puts one digit once in cells that all have the same number, and in all such cells. */
    private boolean spans(Constraint constraint, IntUnaryOperator number) {
        if (!(constraint instanceof OneOf oneOf) || oneOf.candidates().length != numbering.digits()) {
            return false;
        }
        int first = oneOf.candidates()[0];
        for (int candidate : oneOf.candidates()) {
            if (numbering.digit(candidate) != numbering.digit(first)
                    || number.applyAsInt(numbering.cell(candidate)) != number.applyAsInt(numbering.cell(first))) {
                return false;
            }
        }
        return true;
    }
}
