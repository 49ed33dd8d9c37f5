package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a check of a {@link SavedSolve} found. Steps count from 1.
 *
 * @param followed how many steps were found to follow
 * @param step the step at which the check ended, unless all of them follow
 * @param reason why the solve was not accepted
 * @param assumingUniqueness the steps that follow only if the givens have one solution
 * @param beyondEvidence the steps of an {@linkplain SavedSolve#FIRST_VERSION old} solve that follow from the puzzle, but not from
 *     their evidence alone
 * @param searched how many cells of the solution no step fills
 * @param statusConfirmed whether the status was shown to be true. It is not if it claims nothing, as {@code stuck} does, or if a
 *     short search could not tell whether there is a further solution
 */
public record Verification(
        Outcome outcome,
        int followed,
        OptionalInt step,
        Optional<String> reason,
        List<Integer> assumingUniqueness,
        List<Integer> beyondEvidence,
        int searched,
        boolean statusConfirmed) {
    /** How a check ended. */
    public enum Outcome {
        /** Every step follows, and the solutions are right. */
        ACCEPTED,
        /** A step does not follow, or a solution or the status is wrong. */
        REFUSED,
        /** The time ran out, or one step needed too long a search. */
        UNDECIDED
    }

    public Verification {
        assumingUniqueness = List.copyOf(assumingUniqueness);
        beyondEvidence = List.copyOf(beyondEvidence);
    }

    public boolean isAccepted() {
        return outcome == Outcome.ACCEPTED;
    }
}
