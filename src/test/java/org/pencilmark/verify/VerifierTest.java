package org.pencilmark.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pencilmark.constraint.Constraint;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.constraint.Table;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;

class VerifierTest {
    private static final Puzzle PUZZLE =
            Puzzle.builder(new Shape(2, 2)).give(1, 1, 1).erase(1, 2, 3).build();

    private static Optional<String> objection(Constraint constraint, int first, int second) {
        int[] digits = new int[16];
        Arrays.fill(digits, 4);
        digits[0] = first;
        digits[1] = second;
        return Verifier.objection(PUZZLE, List.of(constraint), digits);
    }

    @Test
    void objectsToEachWayOfBeingWrong() {
        Numbering numbers = new Numbering(new Shape(2, 2));
        Constraint once = new OneOf("once", new int[] {numbers.of(1, 2), numbers.of(2, 2)}, true);
        Constraint apart = new OneOf("apart", new int[] {numbers.of(0, 1), numbers.of(1, 1)}, false);
        Constraint table = new Table("table", new int[] {0, 1}, List.of(new int[] {1, 2}));

        assertThat(List.of(once, apart, table))
                .allMatch(constraint -> objection(constraint, 1, 2).isEmpty());
        assertThat(objection(once, 2, 2)).contains("r1c1 cannot be 2");
        assertThat(objection(once, 1, 3)).contains("r1c2 cannot be 3");
        assertThat(objection(once, 1, 0)).contains("r1c2 cannot be 0");
        assertThat(objection(once, 1, 4)).contains("the constraint \"once\" is broken");
        assertThat(objection(apart, 1, 1)).contains("the constraint \"apart\" is broken");
        assertThat(objection(table, 1, 4)).contains("the constraint \"table\" is broken");
    }
}
