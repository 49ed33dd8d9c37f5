package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.parse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

/** Orders for a grade or a technique. */
@Timeout(120)
class GenerateToOrderTest {
    private static final Order CLASSIC = Order.of(Shape.CLASSIC);
    private static final Order SIX = Order.of(new Shape(2, 3));
    private static final Oracle ORACLE = new Oracle(Shape.CLASSIC);

    @TempDir
    Path folder;

    private static Puzzle made(Pencilmark pencilmark, Order order) {
        Generated generated = pencilmark.generate(order, 1);
        assertThat(generated).isInstanceOf(Generated.Made.class);
        return ((Generated.Made) generated).puzzle();
    }

    private static List<Step> steps(Pencilmark pencilmark, Puzzle puzzle) {
        Result result = pencilmark.solve(puzzle);
        assertThat(result.finishedBy()).contains(Engine.RULES);
        return result.steps();
    }

    private static List<Puzzle> withOneGivenLess(Puzzle puzzle) {
        List<Puzzle> all = new ArrayList<>();
        ORACLE.cells().forEach(cell -> {
            List<Integer> fewer = new ArrayList<>(puzzle.digits());
            if (fewer.set(cell, 0) != 0) {
                all.add(ORACLE.puzzle(fewer));
            }
        });
        return all;
    }

    private static void assertSymmetric(Puzzle puzzle) {
        List<Integer> digits = puzzle.digits();
        assertThat(IntStream.range(0, digits.size()))
                .allMatch(cell -> (digits.get(cell) == 0) == (digits.get(digits.size() - 1 - cell) == 0));
    }

    private static void assertForPractice(List<Step> steps, String technique) {
        double most = steps.stream().mapToDouble(Step::cost).max().orElseThrow();
        assertThat(steps.stream().filter(step -> step.cost() == most).findFirst())
                .map(Step::technique)
                .contains(technique);
        assertThat(steps.subList(0, Math.max(1, steps.size() / 4)))
                .map(Step::technique)
                .contains(technique);
    }

    private static void assertRefused(Pencilmark pencilmark, Order order, String cause) {
        assertThatThrownBy(() -> pencilmark.generate(order.withTries(1), 0))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContaining(cause);
    }

    /** About one random puzzle in 300 is easy. */
    @Test
    void anEasyPuzzleTakesOneTryAndHasNoGivenToSpare() {
        Puzzle puzzle = made(Grids.DEFAULT, CLASSIC.withGrade(Grade.EASY).withTries(1));

        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertThat(Grids.DEFAULT.rate(puzzle).grade()).contains(Grade.EASY);
        assertThat(withOneGivenLess(puzzle))
                .noneMatch(fewer -> ORACLE.solutions(fewer, 2).size() == 1
                        && Grids.DEFAULT.rate(fewer).grade().orElseThrow() == Grade.EASY);
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
    void aGradeKeepsTheSymmetryAndTheSeedDecides(Grade grade) {
        Order order = CLASSIC.withGrade(grade).withSymmetry(Symmetry.ROTATE_180);
        Puzzle puzzle = made(Grids.DEFAULT, order);

        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertThat(Grids.DEFAULT.rate(puzzle).grade()).contains(grade);
        assertSymmetric(puzzle);
        assertThat(made(Grids.DEFAULT, order)).isEqualTo(puzzle);
    }

    @Test
    void aMinimalPuzzleIsNotMadeEasyByAddingGivens() {
        Puzzle puzzle = made(Grids.DEFAULT, CLASSIC.withGrade(Grade.EASY).withMinimal(true));

        assertThat(Grids.DEFAULT.rate(puzzle).grade()).contains(Grade.EASY);
        assertThat(withOneGivenLess(puzzle))
                .allMatch(fewer -> ORACLE.solutions(fewer, 2).size() == 2);
    }

    @Test
    void aRareTechniqueIsReachedFromNearMisses() {
        Order order = CLASSIC.withNeeds("swordfish").withTries(1000);
        Puzzle puzzle = made(Grids.DEFAULT, order);

        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertThat(steps(Grids.DEFAULT, puzzle)).map(Step::technique).contains("swordfish");
        assertThat(made(Grids.DEFAULT, order)).isEqualTo(puzzle);
    }

    @ParameterizedTest
    @CsvSource({"naked-single,NONE", "pointing,ROTATE_180", "xy-wing,NONE"})
    void forPracticeTheTechniqueIsTheHardestStepAndInTheFirstQuarter(String technique, Symmetry symmetry) {
        Puzzle puzzle = made(
                Grids.DEFAULT, CLASSIC.withNeeds(technique).withPractice(true).withSymmetry(symmetry));

        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertForPractice(steps(Grids.DEFAULT, puzzle), technique);
        assertThat(Grids.DEFAULT.rate(puzzle).hardest()).map(Step::technique).contains(technique);
        if (symmetry != Symmetry.NONE) {
            assertSymmetric(puzzle);
        }
    }

    @Test
    void aLayoutKeepsItsGivensWhileItIsSteered() {
        Puzzle layout = parse("12.4" + ".".repeat(77));
        Puzzle puzzle = made(
                Grids.DEFAULT,
                Order.from(layout).withNeeds("naked-pair").withPractice(true).withTries(200));

        assertThat(puzzle.digits()).startsWith(1, 2).element(3).isEqualTo(4);
        assertThat(ORACLE.solutions(puzzle, 2)).hasSize(1);
        assertForPractice(steps(Grids.DEFAULT, puzzle), "naked-pair");
    }

    @Test
    void withFewTechniquesAPuzzleIsBeyondOrNeedsWhatPropagationWouldSpare() {
        Pencilmark few =
                Pencilmark.builder().only("hidden-single", "naked-pair").build();

        assertThat(few.rate(made(few, CLASSIC.withGrade(Grade.BEYOND))).grade()).contains(Grade.BEYOND);
        assertThat(steps(few, made(few, CLASSIC.withNeeds("naked-pair"))))
                .map(Step::technique)
                .contains("naked-pair");
    }

    @Test
    void anOrderThatCannotBeMetIsRefusedWithItsCause() {
        Pencilmark all = Grids.DEFAULT;

        assertRefused(all, CLASSIC.withNeeds("y-wing").withGrade(Grade.EASY), "costs at least 4.2");
        assertRefused(all, CLASSIC.withNeeds("x-wing").withGrade(Grade.BEYOND), "do not finish");
        assertRefused(all, CLASSIC.withNeeds("killer"), "the clue or variant \"cage\"");
        assertRefused(all, CLASSIC.withNeeds("blocking"), "clues or a variant");
        assertRefused(all, SIX.withStyle(Style.KILLER).withNeeds("uniqueness"), "order a plain one");
        assertRefused(all, Order.of(new Shape(4, 4)).withNeeds("sue-de-coq"), "--bound side=16");
        assertRefused(all, Order.of(Shape.of(Kind.QUEENS, 8)).withGrade(Grade.MEDIUM), "none of the techniques");
        assertRefused(Pencilmark.builder().only("singles").build(), CLASSIC.withGrade(Grade.HARD), "the grade hard");
        assertThatThrownBy(() -> CLASSIC.withPractice(true)).hasMessageContaining("must name the technique");
    }

    @Test
    void anOrderIsNotRefusedIfAStyleOrOneOfAFamilyCanMeetIt() {
        Puzzle killer = made(Grids.DEFAULT, SIX.withStyle(Style.KILLER).withNeeds("killer"));
        Puzzle medium = made(Grids.DEFAULT, CLASSIC.withNeeds("direct").withGrade(Grade.MEDIUM));

        assertThat(steps(Grids.DEFAULT, killer)).map(Step::technique).contains("cage-sum");
        assertThat(steps(Grids.DEFAULT, medium))
                .anyMatch(step -> step.technique().startsWith("direct-"));
    }

    @Test
    void aUsersTechniqueIsSteeredTowardsAndRefusedByItsOwnText() throws IOException {
        String rule = """
                rule "%s" @cost(1.3)
                when
                    %s
                    $cell : Cell(count == 1)
                then
                    insert(new Deduction(kcontext).place($cell.candidates())%s.because("It is alone").show("pattern", $cell));
                end
                """;
        Path file = Files.writeString(
                folder.resolve("mine.drl"),
                "import org.pencilmark.facts.*;\n"
                        + rule.formatted("Plain Only", "not Variant()", ".dearerBy(0.3)")
                        + rule.formatted("Variants Only", "Variant()", ""));
        Pencilmark mine =
                Pencilmark.builder().rules(file).cache(folder.resolve("cache")).build();
        Order order = CLASSIC.withNeeds("plain-only").withPractice(true).withGrade(Grade.MEDIUM);

        assertForPractice(steps(mine, made(mine, order)), "plain-only");
        assertRefused(mine, CLASSIC.withNeeds("variants-only"), "clues or a variant");
    }
}
