package org.pencilmark.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private final Deadline expired = new Deadline(Duration.ofSeconds(-1));
    private final Deadline never = new Deadline(null);

    private static String work() {
        Deadline.checkCurrent();
        return "done";
    }

    @Test
    void codeThatIsNotHandedTheDeadlineIsStoppedByIt() {
        assertThat(expired.runOr(DeadlineTest::work, () -> "late")).isEqualTo("late");
        assertThat(never.runOr(DeadlineTest::work, () -> "late")).isEqualTo("done");
    }

    @Test
    void theThreadGetsItsEarlierDeadlineBack() {
        assertThatThrownBy(() -> expired.run(() -> never.run(DeadlineTest::work) + work()))
                .isInstanceOf(Deadline.Expired.class);
        assertThat(work()).isEqualTo("done");
    }

    @Test
    void aDeadlineMadeInsideAnotherEndsWithIt() {
        assertThatThrownBy(expired.run(() -> new Deadline(Duration.ofDays(1)))::check)
                .isInstanceOf(Deadline.Expired.class);
        assertThatThrownBy(expired.run(() -> new Deadline(null))::check).isInstanceOf(Deadline.Expired.class);
    }

    @Test
    void aLoopThatTicksStopsAtAnInterrupt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> never.run(() -> {
                        for (int pass = 0; pass < 1000; pass++) {
                            Deadline.tick();
                        }
                        return "done";
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
