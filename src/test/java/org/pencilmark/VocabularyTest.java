package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.Grids;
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
    void anAntiKnightConstraintReachesTheSearchAndWhatCellsSee() {
        Shape shape = new Shape(2, 3);
        Oracle oracle = new Oracle(shape, (a, b) -> Math.abs((a / 6 - b / 6) * (a % 6 - b % 6)) == 2);
        Pencilmark pencilmark =
                sketches().only("singles", "wings").variants("anti-knight").build();
        Puzzle firstRow = Grids.parse("123456" + ".".repeat(30));

        assertThat(pencilmark.count(firstRow, 10_000).solutions())
                .isEqualTo(oracle.solutions(firstRow, 10_000).size());
        assertThat(pencilmark
                        .solve(Grids.parse("..1..." + "....1." + ".".repeat(24)))
                        .error())
                .contains("r1c3 and r2c5 are both 1");
    }

    @Test
    void jigsawRegionsAreHouses() {
        Puzzle.Builder puzzle = Puzzle.builder(new Shape(2, 2));
        for (int row = 0; row < 4; row++) {
            puzzle.clue(clue("region", row + 1, 4 * row, 4 * row + 1, 4 * row + 2, 4 * row + 3));
        }
        Pencilmark jigsaw = sketches().only("hidden-single").variants("jigsaw").build();

        assertThat(jigsaw.count(puzzle.build(), 1000).solutions())
                .as("the Latin squares of order 4")
                .isEqualTo(576);
        assertThat(jigsaw.hint(puzzle.give(1, 1, 1).give(1, 2, 2).give(1, 3, 3).build())
                        .steps()
                        .get(0)
                        .because())
                .isEqualTo("In region 1, 4 fits in only one cell, so r1c4 is 4.");
    }

    @Test
    void aKillerCageChangesTheCountByJustWhatItForbids() {
        Puzzle puzzle = Puzzle.builder(new Shape(2, 2))
                .clue(clue("cage", 7, 1, 2, 6))
                .clue(clue("cage", 1, 15))
                .build();
        long expected = new Oracle(puzzle.shape())
                .solutions(puzzle, 1000).stream()
                        .filter(grid ->
                                Set.of(1, 2, 4).equals(new HashSet<>(List.of(grid.get(1), grid.get(2), grid.get(6)))))
                        .filter(grid -> grid.get(15) == 1)
                        .count();
        Pencilmark killer =
                sketches().only("lone-cage", "singles").variants("killer").build();

        assertThat(killer.count(puzzle, 1000).solutions()).isPositive().isEqualTo(expected);
        assertThat(killer.solve(puzzle).steps().get(0).because())
                .isEqualTo("The sum of the cage at r4c4 is 1, so r4c4 is 1.");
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
