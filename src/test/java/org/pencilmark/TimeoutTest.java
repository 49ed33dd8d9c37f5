package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;

/** The timeout covers what comes before the search, and what comes after it. */
class TimeoutTest {
    private static final Duration NO_TIME = Duration.ofNanos(1);
    private static final Puzzle EMPTY = Puzzle.builder(new Shape(3, 3)).build();

    @Test
    void everyCallStopsWhileTheConstraintsAreBuilt(@TempDir Path folder) throws IOException {
        Path rule = Files.writeString(folder.resolve("endless.drl"), """
                import org.pencilmark.facts.*;

                rule "Never ends"
                    @constraint("endless")
                when
                    $grid : Grid()
                then
                    while ($grid.side() > 0) {}
                    insert(Require.different($grid.row(1)));
                end
                """);
        Pencilmark hurried = Pencilmark.builder()
                .rules(rule)
                .cache(folder.resolve("cache"))
                .variants("endless")
                .timeout(NO_TIME)
                .build();

        assertThat(List.of(
                        hurried.solve(EMPTY),
                        hurried.hint(EMPTY),
                        hurried.steps(EMPTY),
                        hurried.rate(EMPTY).result()))
                .extracting(Result::status)
                .containsOnly(Status.TIMEOUT);
        assertThat(hurried.count(EMPTY, 2).timedOut()).isTrue();
        assertThat(hurried.rank(EMPTY).status()).isEqualTo(Status.TIMEOUT);
        assertThat(hurried.generate(Order.of(EMPTY.shape()), 1))
                .isInstanceOfSatisfying(
                        Generated.Unmet.class,
                        unmet -> assertThat(unmet.reason()).startsWith("the time ran out"));
        assertThatThrownBy(() -> hurried.exportSvg(EMPTY, new StringBuilder()))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageStartingWith("the time ran out while the puzzle's constraints were being built");
    }

    @Test
    void aCoverStopsBeforeItsEngineIsSetUp() {
        // The engine would refuse a cover, if it came to that.
        Pencilmark hurried =
                Pencilmark.builder().engine(Engine.PROBING).timeout(NO_TIME).build();
        CoverProblem tall = new CoverProblem(List.of("a"), List.of(), Collections.nCopies(1000, List.of(0)));
        assertThat(hurried.cover(tall, 1).status()).isEqualTo(Status.TIMEOUT);
    }

    @Test
    void aWalkthroughSaysWhichStepsThereWasNoTimeToDraw() throws IOException {
        Pencilmark pencilmark = Pencilmark.builder().build();
        Puzzle puzzle = new PuzzleReader().parse("12343412214343..");
        Result result = pencilmark.solve(puzzle);
        StringBuilder page = new StringBuilder();
        pencilmark.withTimeout(NO_TIME).exportHtml(puzzle, result, "", page);
        assertThat(page).contains("This is the only solution. There was no time to draw the last 2 steps.");
    }
}
