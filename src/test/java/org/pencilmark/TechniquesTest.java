package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.DEFAULT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

@Tag("slow")
class TechniquesTest {
    /** A position with its candidates thinned at random, so that rare patterns are common, and one of its solutions. */
    private record Position(Puzzle puzzle, List<Integer> solution) {
        static Position random(Oracle oracle, Random random) {
            List<Integer> grid = oracle.fullGrid(random);
            double kept = oracle.shape().side() > 12 ? 0.4 : 0.3 * random.nextDouble();
            return new Position(
                    oracle.withMarks(oracle.thinned(grid, kept, random), grid, 0.2 + 0.5 * random.nextDouble(), random),
                    grid);
        }
    }

    @ParameterizedTest(name = "boxes of {0}x{1}")
    @CsvSource({"2,2,100", "2,3,80", "3,2,30", "2,4,20", "3,3,20", "3,4,20", "4,4,8", "5,5,2", "6,6,1"})
    void noRuleEverRemovesATrueDigitOrPlacesAFalseOne(int height, int width, int positions) {
        Oracle oracle = new Oracle(new Shape(height, width));
        Random random = new Random(100L * height + width);
        Pencilmark rulesAlone =
                Pencilmark.builder().without("nested").fallback(Fallback.NONE).build();
        int checked = 0;
        for (int i = 0; i < positions; i++) {
            Position position = Position.random(oracle, random);
            Predicate<Candidate> isTrue =
                    candidate -> position.solution().get(oracle.cell(candidate)) == candidate.digit();
            List<Step> steps = new ArrayList<>(DEFAULT.steps(position.puzzle()).steps());
            steps.addAll(rulesAlone.solve(position.puzzle()).steps());
            for (Step step : steps) {
                assertThat(step.place()).as(step.because()).allMatch(isTrue);
                assertThat(step.remove()).as(step.because()).noneMatch(isTrue);
                checked += step.remove().size();
            }
        }
        assertThat(checked).as("removals checked").isGreaterThan(positions);
    }

    @Test
    void evidenceShowsOnlyWhatIsThere() {
        Oracle oracle = new Oracle(Shape.CLASSIC);
        Random random = new Random(8);
        int checked = 0;
        for (int i = 0; i < 15; i++) {
            Puzzle puzzle = DEFAULT.marked(Position.random(oracle, random).puzzle());
            for (Step step : DEFAULT.steps(puzzle).steps()) {
                assertThat(step.evidence().candidates())
                        .as(step.because())
                        .map(Evidence.CandidateRole::candidate)
                        .isNotEmpty()
                        .allMatch(shown -> puzzle.allows(shown.row(), shown.column(), shown.digit()));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(1000);
    }

    /** A solve keeps its sessions from step to step, and a hint starts afresh. */
    @Test
    void aSolveTakesAtEachPointTheFirstOfTheStepsThatAreOpenThere() {
        Oracle oracle = new Oracle(Shape.CLASSIC);
        Random random = new Random(9);
        for (int i = 0; i < 100; i++) {
            Puzzle position = oracle.minimalPuzzle(random);
            for (Step taken : DEFAULT.solve(position).steps()) {
                if (i < 5 || taken.cost() > 1.5) {
                    List<Step> open =
                            (i < 12 && taken.cost() > 2.5 ? DEFAULT.steps(position) : DEFAULT.hint(position)).steps();
                    assertThat(open)
                            .isSortedAccordingTo(Comparator.comparingDouble(Step::cost))
                            .first()
                            .isEqualTo(taken);
                }
                position = position.after(taken);
            }
            assertThat(DEFAULT.steps(position).steps()).isEmpty();
        }
    }

    @Test
    void anXWingIsExplainedInWordsAndByItsHousesAndCorners() {
        Puzzle puzzle = Grids.parse("""
                2  5 13  69  16 4    8 7  39
                9  7 18  2   3  18   4 5  6
                38 4 6   789 5  78   1 2  39
                4  2 38  1   7  368  9 36 5
                1  9 7   36  4  5    2 36 8
                38 6 5   38  9  2    7 1  4
                5  3 9   4   2  17   6 8  17
                67 1 4   367 8  367  5 9  2
                67 8 2   5   16 9    3 4  17
                """);
        Step step = DEFAULT.hint(puzzle).steps().get(0);

        assertThat(step.remove()).containsExactly(new Candidate(3, 6, 8));
        assertThat(step.hint(1)).isEqualTo("Look at column 1 and column 4.");
        assertThat(step.hint(2)).isEqualTo("X-Wing: look at column 1 and column 4.");
        assertThat(step.hint(3))
                .isEqualTo("X-Wing: In columns 1 and 4, 8 fits only in rows 3 and 6, so r3c6 is not 8.");
        assertThat(step.evidence().houses())
                .map(house -> house.name() + " " + house.role())
                .containsExactly("column 1 base", "column 4 base", "row 3 cover", "row 6 cover");
        assertThat(step.evidence().candidates())
                .map(shown -> shown.candidate().toString())
                .containsExactly("(8)r3c1", "(8)r6c1", "(8)r3c4", "(8)r6c4");
    }

    @Test
    void techniquesAreChosenByNameFamilyOrAlias() {
        Pencilmark chosen = Pencilmark.builder()
                .only("fish", "Y-Wing", "pointing")
                .without("swordfish")
                .build();

        assertThat(chosen.techniques())
                .map(Technique::name)
                .containsExactly("pointing", "x-wing", "xy-wing", "jellyfish");
        assertThatThrownBy(() -> Pencilmark.builder().only("xwing").build())
                .hasMessage("unknown technique \"xwing\"; did you mean \"x-wing\"?");
    }

    @Test
    void everyTechniqueHasADefinitionAFamilyAndTheLineOfItsRule() {
        assertThat(DEFAULT.techniques()).allSatisfy(technique -> {
            assertThat(technique.definition()).endsWith(".");
            String[] place = technique.source().split(":");
            assertThat(Files.readAllLines(Path.of(place[0])).get(Integer.parseInt(place[1]) - 1))
                    .startsWith("rule \"" + technique.title());
            assertThat(technique.family()).isNotEqualTo("custom");
        });
    }
}
