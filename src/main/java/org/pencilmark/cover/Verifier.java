package org.pencilmark.cover;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.Puzzle;

/** Checks a full grid against the puzzle and the constraints as declared. It shares no code with any solver. */
public final class Verifier {
    private Verifier() {}

    /** What is wrong with the digits as a solution, if anything. */
    public static Optional<String> objection(Puzzle puzzle, List<Constraint> constraints, int[] digits) {
        int side = puzzle.shape().side();
        for (int cell = 0; cell < side * side; cell++) {
            int row = cell / side + 1;
            int column = cell % side + 1;
            if (digits[cell] < 1 || digits[cell] > side || !puzzle.allows(row, column, digits[cell])) {
                return Optional.of("r" + row + "c" + column + " cannot be " + digits[cell]);
            }
        }
        for (Constraint constraint : constraints) {
            if (!holds(constraint, digits, side)) {
                return Optional.of("the constraint \"" + constraint.name() + "\" is broken");
            }
        }
        return Optional.empty();
    }

    /** What is wrong with the options as a solution, if anything. */
    public static Optional<String> objection(CoverProblem problem, int[] options) {
        int[] times = new int[problem.primary().size() + problem.secondary().size()];
        for (int option : options) {
            problem.options().get(option).forEach(item -> times[item]++);
        }
        for (int item = 0; item < times.length; item++) {
            if (times[item] > 1 || (times[item] == 0 && item < problem.primary().size())) {
                return Optional.of("item " + item + " is covered " + times[item] + " times");
            }
        }
        return Optional.empty();
    }

    private static boolean holds(Constraint constraint, int[] digits, int side) {
        if (constraint instanceof Constraint.OneOf oneOf) {
            int chosen = 0;
            for (int candidate : oneOf.candidates()) {
                chosen += digits[candidate / side] == candidate % side + 1 ? 1 : 0;
            }
            return chosen == 1 || (chosen == 0 && !oneOf.needed());
        }
        if (constraint instanceof Constraint.DigitSets sets) {
            long held = Arrays.stream(sets.cells())
                    .mapToLong(cell -> 1L << digits[cell])
                    .reduce(0, (a, b) -> a | b);
            return Long.bitCount(held) == sets.cells().length
                    && Arrays.stream(sets.sets()).anyMatch(set -> set == held);
        }
        Constraint.Table table = (Constraint.Table) constraint;
        int[] actual = Arrays.stream(table.cells()).map(cell -> digits[cell]).toArray();
        return table.tuples().stream().anyMatch(tuple -> Arrays.equals(tuple, actual));
    }
}
