package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.author.Example;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.Oracle;

class UniquenessTest {
    private static final Oracle ORACLE = new Oracle(Shape.CLASSIC);
    private static final Workbench BENCH = new Workbench(Workbench.Selection.of(List.of()));

    private static List<Puzzle> firings(String technique) {
        return BENCH.examplesOf(BENCH.ruleNamed(technique).file()).stream()
                .filter(example -> example.expected().requires())
                .map(Example::position)
                .toList();
    }

    /** The same digits and pencil marks, with the digits all given or all entered. */
    private static Puzzle recast(Puzzle position, boolean entered) {
        Puzzle.Builder recast = Puzzle.builder(position.shape());
        Oracle oracle = new Oracle(position.shape());
        oracle.cells()
                .forEach(cell -> IntStream.rangeClosed(1, position.shape().digits())
                        .mapToObj(digit -> oracle.candidate(cell, digit))
                        .filter(mark -> !position.allows(mark))
                        .forEach(mark -> recast.erase(mark.row(), mark.column(), mark.digit())));
        oracle.cells()
                .mapToObj(cell -> oracle.candidate(cell, position.digits().get(cell)))
                .filter(filled -> filled.digit() != 0)
                .forEach(filled -> {
                    if (entered) {
                        recast.enter(filled.row(), filled.column(), filled.digit());
                    } else {
                        recast.give(filled.row(), filled.column(), filled.digit());
                    }
                });
        return recast.build();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unique-rectangle",
                "hidden-rectangle",
                "avoidable-rectangle",
                "bug-plus-one",
                "unique-loop",
                "extended-rectangle",
                "rectangle-aic"
            })
    void theyFireOnlyIfTheGivensAloneHaveOneSolutionAndASecondIsLookedFor(String technique) {
        Pencilmark pencilmark = Pencilmark.builder().only(technique).build();
        Pencilmark hasty = Pencilmark.builder().only(technique).first(true).build();

        assertThat(firings(technique)).isNotEmpty().allSatisfy(position -> {
            assertThat(pencilmark.steps(position).steps()).isNotEmpty();
            assertThat(pencilmark.steps(recast(position, true)).steps()).isEmpty();
            assertThat(hasty.steps(position).steps()).isEmpty();
        });
    }

    @Test
    void theCostlierChainsUseARectanglesLinkOnlyBesideTheUniquenessTechniques() {
        List<Puzzle> positions = firings("rectangle-aic");
        Function<Pencilmark.Builder, Boolean> usesRectangle = builder -> {
            Pencilmark pencilmark = builder.build();
            return positions.stream()
                    .flatMap(position -> pencilmark.steps(position).steps().stream())
                    .anyMatch(step -> step.because().contains("second solution")
                            && !step.technique().equals("rectangle-aic"));
        };

        assertThat(usesRectangle.apply(Pencilmark.builder().only("als-aic", "uniqueness")))
                .isTrue();
        assertThat(usesRectangle.apply(Pencilmark.builder().only("als-aic"))).isFalse();
        assertThat(usesRectangle.apply(Pencilmark.builder().without("uniqueness")))
                .isFalse();
        assertThat(usesRectangle.apply(
                        Pencilmark.builder().only("als-aic", "uniqueness").first(true)))
                .isFalse();
    }

    @Test
    void aRectangleWithAGivenIsNotAvoidable() {
        Pencilmark pencilmark = Pencilmark.builder().only("avoidable-rectangle").build();

        assertThat(firings("avoidable-rectangle"))
                .isNotEmpty()
                .allMatch(position ->
                        pencilmark.steps(recast(position, false)).steps().isEmpty());
    }

    @Test
    void aPuzzleWithSeveralSolutionsKeepsThemAll() {
        Pencilmark pencilmark = Pencilmark.builder()
                .only("singles", "uniqueness")
                .fallback(Fallback.NONE)
                .build();
        Random random = new Random(6);
        int ambiguous = 0;
        for (int i = 0; i < 150; i++) {
            Puzzle puzzle = ORACLE.thinned(ORACLE.fullGrid(random), 0.5, random);
            List<List<Integer>> solutions = ORACLE.solutions(puzzle, 100);
            if (solutions.size() > 1 && solutions.size() < 100) {
                assertThat(ORACLE.solutions(pencilmark.solve(puzzle).position(), 100))
                        .hasSameElementsAs(solutions);
                ambiguous++;
            }
        }
        assertThat(ambiguous).isGreaterThan(30);
    }
}
