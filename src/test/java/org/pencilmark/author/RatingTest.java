package org.pencilmark.author;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

class RatingTest {
    private static final Oracle ORACLE = new Oracle(Shape.CLASSIC);

    @Test
    @Tag("slow")
    void aRatingSurvivesEveryShuffleOfRowsColumnsAndDigits() {
        Random random = new Random(12);
        Set<Double> seen = new HashSet<>();
        for (int i = 0; i < 150; i++) {
            Puzzle puzzle = ORACLE.minimalPuzzle(random);
            Rating rating = Grids.DEFAULT.rate(puzzle);
            Rating shuffled = Grids.DEFAULT.rate(PuzzleKind.of(puzzle).shuffled(puzzle, random));

            assertThat(shuffled.value()).as(puzzle.toString()).isEqualTo(rating.value());
            assertThat(shuffled.hardest().map(Step::technique))
                    .isEqualTo(rating.hardest().map(Step::technique));
            seen.add(rating.value().orElseThrow());
        }
        assertThat(seen).hasSizeGreaterThan(15).anyMatch(rating -> rating > 7.4);
    }

    @Test
    void aRatingIsTheLeastCostUpToWhichTheTechniquesFinishThePuzzle() {
        Random random = new Random(13);
        Map<Double, Pencilmark> below = new HashMap<>();
        for (int i = 0; i < 40; i++) {
            Puzzle puzzle = ORACLE.minimalPuzzle(random);
            double rating = Grids.DEFAULT.rate(puzzle).value().orElseThrow();
            if (rating > 1.5 && rating < 4.5) {
                Pencilmark cheaper = below.computeIfAbsent(
                        rating,
                        cost -> Pencilmark.builder()
                                .only(Grids.DEFAULT.techniques().stream()
                                        .filter(technique -> technique.cost() < cost)
                                        .map(Technique::name)
                                        .toArray(String[]::new))
                                .build());
                assertThat(cheaper.rate(puzzle).grade()).contains(Grade.BEYOND);
            }
        }
        assertThat(below).hasSizeGreaterThan(3);
    }

    @ParameterizedTest
    @CsvSource({"1.2,EASY", "1.5,MEDIUM", "2.3,MEDIUM", "2.5,HARD", "4.9,HARD", "5.0,DIABOLICAL", "11,DIABOLICAL"})
    void gradesChangeWherePlayersExpect(double rating, Grade grade) {
        assertThat(Grade.of(rating)).isEqualTo(grade);
    }

    @Test
    void onlyAPuzzleWithOneSolutionHasAGradeAndOnlyOneThatTheRulesFinishARating() {
        Rating beyond = Pencilmark.builder().without("nested").build().rate(Grids.parse(Grids.HARD));

        assertThat(beyond.grade()).contains(Grade.BEYOND);
        assertThat(beyond.value()).isEmpty();
        assertThat(Grids.DEFAULT.rate(Grids.parse(".".repeat(81))).grade()).isEmpty();
        assertThat(Grids.DEFAULT.rate(Grids.parse("55" + ".".repeat(79))).grade())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"EASY", "MEDIUM", "HARD", "DIABOLICAL"})
    void aPuzzleIsGeneratedToAGrade(Grade grade) {
        Puzzle puzzle =
                ((Generated.Made) Grids.DEFAULT.generate(Order.of(Shape.CLASSIC).withGrade(grade), 1)).puzzle();

        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertThat(Grids.DEFAULT.rate(puzzle).grade()).contains(grade);
    }
}
