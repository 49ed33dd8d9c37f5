package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

@Timeout(120)
class GenerateTest {
    private static final Order CLASSIC = Order.of(Shape.CLASSIC);
    private static final Order SIX = Order.of(new Shape(2, 3));

    private static Puzzle made(Pencilmark pencilmark, Order order, long seed) {
        return ((Generated.Made) pencilmark.generate(order, seed)).puzzle();
    }

    private static void assertUniqueAndMinimal(Oracle oracle, Puzzle puzzle) {
        assertThat(oracle.solutions(puzzle, 2)).hasSize(1);
        oracle.cells().forEach(cell -> {
            List<Integer> fewer = new ArrayList<>(puzzle.digits());
            if (fewer.set(cell, 0) != 0) {
                assertThat(oracle.solutions(oracle.puzzle(fewer), 2))
                        .as("%s without cell %s", puzzle, cell)
                        .hasSize(2);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(value = Engine.class, names = "PROLOG", mode = EnumSource.Mode.EXCLUDE)
    void everyEngineMakesMinimalPuzzles(Engine engine) {
        Pencilmark pencilmark = Pencilmark.builder().engine(engine).build();

        assertUniqueAndMinimal(new Oracle(Shape.CLASSIC), made(pencilmark, CLASSIC.withMinimal(true), 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 9, 10})
    void eachSeedGivesItsOwnPuzzleWithOneSolution(int side) {
        Order order = Order.of(Shape.ofSide(side).orElseThrow());
        Oracle oracle = new Oracle(order.shape());
        List<Puzzle> puzzles = LongStream.range(0, 5)
                .mapToObj(seed -> made(Grids.DEFAULT, order, seed))
                .toList();

        assertThat(puzzles)
                .doesNotHaveDuplicates()
                .allMatch(puzzle -> oracle.solutions(puzzle, 2).size() == 1);
        assertThat(puzzles).allMatch(puzzle -> Collections.frequency(puzzle.digits(), 0) > side * side / 2);
        assertThat(made(Grids.DEFAULT, order, 3)).isEqualTo(puzzles.get(3));
    }

    @ParameterizedTest
    @EnumSource(value = Symmetry.class, mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aSymmetricPuzzleIsStillMinimalGivenByGiven(Symmetry symmetry) {
        Puzzle puzzle = made(Grids.DEFAULT, SIX.withSymmetry(symmetry).withMinimal(true), 2);

        assertUniqueAndMinimal(new Oracle(SIX.shape()), puzzle);
        for (int row = 1; row <= 6; row++) {
            for (int column = 1; column <= 6; column++) {
                int image = switch (symmetry) {
                    case ROTATE_180 -> puzzle.digit(7 - row, 7 - column);
                    case ROTATE_90 -> puzzle.digit(7 - column, row);
                    case MIRROR -> puzzle.digit(row, 7 - column);
                    case FLIP -> puzzle.digit(7 - row, column);
                    default -> puzzle.digit(column, row);
                };
                assertThat(image == 0).isEqualTo(puzzle.digit(row, column) == 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"Pointing,pointing", "y-wing,xy-wing", "x-wing,x-wing"})
    void theCheaperTechniquesCannotFinishAPuzzleThatNeedsOne(String asked, String name) {
        Puzzle puzzle = made(Grids.DEFAULT, CLASSIC.withNeeds(asked), 7);
        String[] cheaper = Grids.DEFAULT.techniques().stream()
                .map(Technique::name)
                .takeWhile(other -> !other.equals(name))
                .toArray(String[]::new);
        Result result = Grids.DEFAULT.solve(puzzle);

        assertThat(result.finishedBy()).contains(Engine.RULES);
        assertThat(result.steps()).map(Step::technique).contains(name);
        assertThat(Pencilmark.builder()
                        .only(cheaper)
                        .fallback(Fallback.NONE)
                        .build()
                        .solve(puzzle)
                        .status())
                .isEqualTo(Status.STUCK);
    }

    @Test
    void aUsersConstraintIsHonoured() {
        Pencilmark knights = Pencilmark.builder().variants("anti-knight").build();
        Oracle oracle = new Oracle(SIX.shape(), (a, b) -> Math.abs((a / 6 - b / 6) * (a % 6 - b % 6)) == 2);

        assertUniqueAndMinimal(oracle, made(knights, SIX.withMinimal(true), 1));
    }

    @Test
    void anOrderThatCannotBeMetEndsWithAReason() {
        Order impossible = Order.of(new Shape(2, 2)).withNeeds("jellyfish");
        Pencilmark hurried =
                Pencilmark.builder().timeout(Duration.ofMillis(100)).build();

        assertThat(Grids.DEFAULT.generate(impossible.withTries(20), 0))
                .isEqualTo(
                        new Generated.Unmet(
                                "no 4x4 puzzle that needs \"jellyfish\" turned up in 20 tries; allow more tries, or leave out cheaper techniques that do the same work"));
        assertThat(hurried.generate(impossible.withTries(Integer.MAX_VALUE), 0))
                .asString()
                .contains("the time ran out");
        assertThatThrownBy(() -> Grids.DEFAULT.generate(CLASSIC.withNeeds("xwing"), 0))
                .hasMessageContaining("did you mean \"x-wing\"?");
        assertThatThrownBy(() -> Order.of(new Shape(5, 5)).withMinimal(true))
                .hasMessageContaining("up to a size of 16");
    }
}
