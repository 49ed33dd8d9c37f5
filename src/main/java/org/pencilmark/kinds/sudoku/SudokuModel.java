package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.limit.Deadline;
import org.pencilmark.prolog.ModelCall;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Value;

/** Puts a Sudoku to a Prolog model, which posts the rows, columns and boxes itself. */
final class SudokuModel {
    private SudokuModel() {}

    /** If a variant has done away with the boxes, the model gets boxes that are just the rows. */
    static ModelCall call(Shape shape, List<Constraint> constraints) {
        Numbering numbering = new Numbering(shape);
        int side = shape.side();
        boolean hasBoxes = constraints.stream()
                        .filter(each -> spans(each, numbering, shape::boxOf))
                        .count()
                >= shape.cellCount();
        int height = hasBoxes ? shape.boxHeight() : 1;
        List<Value> cells = IntStream.range(0, shape.cellCount())
                .<Value>mapToObj(cell -> new Value.Unbound("" + cell, Optional.empty()))
                .toList();
        List<Value> rows = IntStream.range(0, side)
                .<Value>mapToObj(row -> new Value.Items(cells.subList(row * side, (row + 1) * side)))
                .toList();
        Predicate<Constraint> isHouse = each -> spans(each, numbering, shape::rowOf)
                || spans(each, numbering, shape::columnOf)
                || (hasBoxes && spans(each, numbering, shape::boxOf));
        return new ModelCall(
                ModelCall.term(
                        "sudoku", ModelCall.number(height), ModelCall.number(side / height), new Value.Items(rows)),
                true,
                constraints.stream().filter(isHouse.negate()).toList());
    }

    /** Whether the constraint puts one digit once in cells that all have the same number, and in all such cells. */
    private static boolean spans(Constraint constraint, Numbering numbering, IntUnaryOperator number) {
        Deadline.tick();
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
