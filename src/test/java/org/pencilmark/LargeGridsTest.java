package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Grids.DEFAULT;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Nonogram;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/** A solve keeps its facts, matches and waiting deductions from step to step. That must not show in what it finds. */
@Timeout(120)
class LargeGridsTest {
    @ParameterizedTest
    @EnumSource(names = {"NONOGRAM", "SLITHERLINK"})
    void eachStepIsTheOneThatItsPositionGivesAfresh(Kind kind) {
        for (int seed = 0; seed < 2; seed++) {
            Puzzle position = ((Generated.Made) DEFAULT.generate(Order.of(Shape.of(kind, 9)), seed)).puzzle();
            List<Step> steps = DEFAULT.solve(position).steps();

            assertThat(steps).hasSizeGreaterThan(15);
            for (Step step : steps) {
                assertThat(DEFAULT.hint(position).steps()).containsExactly(step);
                position = position.after(step);
            }
        }
    }

    @Test
    void theRulesDrawAPictureWhoseLinesNeedSeveralWords() {
        Random random = new Random(1);
        boolean[][] picture = new boolean[90][100];
        for (boolean[] row : picture) {
            for (int column = 0; column < row.length; column++) {
                row[column] = random.nextInt(10) < 9;
            }
        }
        Result result = DEFAULT.solve(Nonogram.ofPicture(picture).toPuzzle());

        assertThat(result.steps())
                .hasSizeGreaterThan(1000)
                .allSatisfy(step -> assertThat(step.place())
                        .allMatch(cell -> picture[cell.row() - 1][cell.column() - 1] == (cell.digit() == Kind.MARKED)));
    }

    @Test
    void aLongCageLosesJustTheDigitsThatNoSetOfItsSumHas() {
        List<Integer> cells = IntStream.range(0, 12).boxed().toList();
        Puzzle puzzle = Puzzle.builder(new Shape(4, 5))
                .clue(new Puzzle.ExtraClue("cage", cells, 84))
                .build();
        List<Step> steps =
                Pencilmark.builder().only("cage-sum").build().steps(puzzle).steps();

        // The eleven least digits make 66, so the greatest is at most 18.
        assertThat(steps)
                .singleElement()
                .satisfies(step -> assertThat(step.remove())
                        .hasSize(2 * cells.size())
                        .allMatch(candidate -> candidate.digit() > 18));
    }
}
