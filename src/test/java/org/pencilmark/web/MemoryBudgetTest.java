package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Shape;

class MemoryBudgetTest {
    private static final Shape LARGE = new Shape(6, 6);
    private static final Shape SMALL = new Shape(3, 3);

    /** Less than a large puzzle is thought to take. */
    private final MemoryBudget budget = new MemoryBudget(100 << 20);

    /** What a request with no time left to wait is told. */
    private String ask(Shape shape) {
        try (MemoryBudget.Share share = budget.newShare()) {
            return new Deadline(Duration.ofSeconds(-1)).run(() -> {
                share.reserve(shape);
                return "admitted";
            });
        } catch (Refusal refusal) {
            return refusal.code().getCode() + " " + refusal.getMessage();
        }
    }

    @Test
    void aLargePuzzleKeepsOutAnotherUntilItIsDoneButNotASmallOne() {
        try (MemoryBudget.Share first = budget.newShare()) {
            first.reserve(LARGE);
            assertThat(ask(LARGE)).startsWith("503 the server is busy with large puzzles");
            assertThat(ask(SMALL)).isEqualTo("admitted");
        }
        assertThat(ask(LARGE)).isEqualTo("admitted");
    }
}
