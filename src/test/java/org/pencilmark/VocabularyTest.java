package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.testing.Oracle;

/** The facts must be able to say what is not built in: the files in {@code sketches} say it, and these tests run them. */
class VocabularyTest {
    private static Pencilmark.Builder sketches() {
        return Pencilmark.builder().rules(Path.of("src/test/resources/sketches"));
    }

    private static Puzzle.ExtraClue clue(String name, int value, Integer... cells) {
        return new Puzzle.ExtraClue(name, List.of(cells), value);
    }

    /** A 4x4 grid that stands in for another kind of puzzle, with a clue on its first row. */
    private static List<Candidate> removals(String technique, Puzzle.Builder grid) {
        Result result = sketches().only(technique).build().steps(grid.build());
        return Stream.concat(
                        result.steps().stream(),
                        result.faults().stream().flatMap(fault -> fault.unsoundStep().stream()))
                .flatMap(step -> step.remove().stream())
                .toList();
    }

    @Test
    void aUsersConstraintIsTurnedOnByItsClueAndReachesTheSearch() {
        Puzzle rising =
                Puzzle.builder(new Shape(2, 2)).clue(clue("thermo", 0, 5, 1, 0)).build();
        long expected = new Oracle(rising.shape())
                .solutions(rising, 1000).stream()
                        .filter(grid -> grid.get(5) < grid.get(1) && grid.get(1) < grid.get(0))
                        .count();

        for (Engine engine : List.of(Engine.RULES, Engine.PROLOG)) {
            assertThat(sketches().engine(engine).build().solve(rising).status()).isEqualTo(Status.MULTIPLE);
        }
        assertThat(sketches().build().count(rising, 1000).solutions())
                .isPositive()
                .isEqualTo(expected);
    }

    @Test
    void aNonogramStepAndASlitherlinkStepNeedOnlyCellsAndClues() {
        Shape shape = new Shape(2, 2);

        assertThat(removals("overlap", Puzzle.builder(shape).clue(clue("run", 3, 0, 1, 2, 3))))
                .containsExactly(new Candidate(1, 2, 1), new Candidate(1, 3, 1));
        assertThat(removals(
                        "last-edges",
                        Puzzle.builder(shape)
                                .clue(clue("square", 3, 0, 1, 2, 3))
                                .erase(1, 2, 2)))
                .containsExactly(new Candidate(1, 1, 1), new Candidate(1, 3, 1), new Candidate(1, 4, 1));
    }
}
