package org.pencilmark.prolog;

import alice.tuprolog.Term;
import java.util.List;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.fd.Store;
import org.pencilmark.prolog.engine.Bindings;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Value;

/** A puzzle as a model is given it, with an integer or a new variable for each of its cells. */
record PuzzleTerm(Puzzle puzzle, ModelCall call, List<Term> cells) {
    static PuzzleTerm of(Puzzle puzzle, ModelCall call) {
        return new PuzzleTerm(
                puzzle,
                call,
                puzzle.digits().stream()
                        .<Term>map(digit -> digit == 0 ? Variable.create() : new Int(digit))
                        .toList());
    }

    /** The first argument of {@code model/2}. */
    Term term() {
        return term(call.puzzle());
    }

    /** Posts the pencil marks, and the constraints that the model does not post itself. */
    ConstraintPoster postFurther(Bindings bindings, Goal origin) {
        Store store = bindings.store();
        store.describeAs(origin);
        new GridTerm(puzzle.shape(), cells).narrow(bindings, puzzle);
        return new ConstraintPoster(
                store,
                new Numbering(puzzle.shape()),
                cells.stream().map(bindings::finite).toList(),
                call.further());
    }

    private Term term(Value value) {
        if (value instanceof Value.Structure structure) {
            return new Compound(
                    structure.name(),
                    structure.arguments().stream().map(this::term).toArray(Term[]::new));
        }
        if (value instanceof Value.Items list) {
            return Terms.listOf(list.items(), this::term);
        }
        return value instanceof Value.Unbound cell ? cells.get(Integer.parseInt(cell.name())) : new Int(value.asLong());
    }
}
