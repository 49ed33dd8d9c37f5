package org.pencilmark.prolog;

import java.math.BigInteger;
import java.util.List;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.puzzle.Value;

/**
 * How a puzzle is put to a model's {@code model(Puzzle, Cells)}.
 *
 * @param puzzle the first argument, in which an unbound value that is named by a number stands for that cell
 * @param holdsCells whether it has the cells; if not, the second argument is their list
 * @param further the constraints that the model does not post itself
 */
public record ModelCall(Value puzzle, boolean holdsCells, List<Constraint> further) {
    public static Value number(int value) {
        return new Value.Whole(BigInteger.valueOf(value));
    }

    public static Value term(String name, Value... arguments) {
        return new Value.Structure(name, List.of(arguments));
    }
}
