package org.pencilmark.puzzle;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How hard a puzzle is. Only a puzzle with one solution has a grade.
 *
 * @param result a solve in which all the steps of the least cost were taken at once, so that their order plays no part
 */
public record Rating(Result result) {
    /** The cost of the hardest step, on the Sudoku Explainer scale; empty unless the rules finish the puzzle. */
    public OptionalDouble value() {
        return result.status() == Status.SOLVED && result.finishedBy().equals(Optional.of(Engine.RULES))
                ? OptionalDouble.of(hardest().map(Step::cost).orElse(0.0))
                : OptionalDouble.empty();
    }

    /** The first step that costs that much. */
    public Optional<Step> hardest() {
        return result.hardest();
    }

    public Optional<Grade> grade() {
        return result.status() == Status.SOLVED ? Optional.of(Grade.of(value().orElse(Double.NaN))) : Optional.empty();
    }
}
