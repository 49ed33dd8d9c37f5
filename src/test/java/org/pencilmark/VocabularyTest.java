package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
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
}
