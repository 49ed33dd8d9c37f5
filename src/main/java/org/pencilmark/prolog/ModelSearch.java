package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.prolog.builtin.Halt;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Engine;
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
    private final ModelCall call;
    private final Numbering numbering;
    private final Runnable reuse;

    private @Nullable ConstraintPoster poster;
    private long guesses;

    /**
     * The interpreter has consulted the model, and serves one {@link #solve}.
     *
     * @param reuse runs after that if the model has left no trace, such as an asserted clause, for another puzzle to meet
     */
    public ModelSearch(Program model, Interpreter interpreter, Puzzle puzzle, ModelCall call, Runnable reuse) {
        this.reuse = reuse;
        this.model = model;
        this.interpreter = interpreter;
        this.puzzle = puzzle;
        this.call = call;
        numbering = new Numbering(puzzle.shape());
    }

    /** Only candidates are listed, and not the options that a table adds to the cover. */
    @Override
    public List<int[]> solve(int limit, long seed) {
        PuzzleTerm posed = PuzzleTerm.of(puzzle, call);
        List<Term> cells = posed.cells();
        Term labelled = call.holdsCells() ? Variable.create() : Terms.list(cells);
        Machine machine = interpreter.machine();
        machine.database().builtin("$further", 0, origin -> {
            poster = posed.postFurther(machine.bindings(), origin);
            return true;
        });
        Term goal = new Compound("$solve_model", posed.term(), labelled, Terms.list(cells));
        List<int[]> solutions = new ArrayList<>();
        long changes = machine.database().changes();
        long decisions = interpreter.decisions();
        long atFirstAnswer = -1;
        try (Query query = machine.open(goal)) {
            while (solutions.size() < limit && interpreter.next(query)) {
                atFirstAnswer = atFirstAnswer < 0 ? interpreter.decisions() : atFirstAnswer;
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
        } finally {
            guesses = (atFirstAnswer < 0 ? interpreter.decisions() : atFirstAnswer) - decisions;
        }
        if (machine.database().changes() == changes) {
            reuse.run();
        }
        return solutions;
    }

    @Override
    public long guesses() {
        return guesses;
    }

    @Override
    public Engine engine() {
        return Engine.PROLOG;
    }
}
