package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.facts.House;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

class VariantsTest {
    private static final Shape SIX = new Shape(2, 3);

    /** For each variant, whether two cells of a 6x6 grid, given as row, column and digit from 0, break it. */
    private static final Map<String, BiPredicate<int[], int[]>> CLASHES = Map.of(
            "diagonal",
                    (a, b) ->
                            a[2] == b[2] && ((a[0] == a[1] && b[0] == b[1]) || (a[0] + a[1] == 5 && b[0] + b[1] == 5)),
            "windoku",
                    (a, b) -> a[2] == b[2]
                            && Stream.of(a, b)
                                    .allMatch(cell -> cell[0] >= 1 && cell[0] <= 2 && cell[1] >= 1 && cell[1] <= 3),
            "disjoint-groups", (a, b) -> a[2] == b[2] && a[0] % 2 == b[0] % 2 && a[1] % 3 == b[1] % 3,
            "anti-knight", (a, b) -> a[2] == b[2] && Math.abs((a[0] - b[0]) * (a[1] - b[1])) == 2,
            "anti-king", (a, b) -> a[2] == b[2] && Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) == 1,
            "non-consecutive",
                    (a, b) -> Math.abs(a[2] - b[2]) == 1 && Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) == 1);

    private static final Puzzle FIRST_ROW = Grids.parse("135246" + ".".repeat(30));
    private static final List<List<Integer>> ALL = new Oracle(SIX).solutions(FIRST_ROW, 100_000);

    private static boolean meets(List<Integer> grid, String variant) {
        List<int[]> cells = IntStream.range(0, 36)
                .mapToObj(cell -> new int[] {cell / 6, cell % 6, grid.get(cell)})
                .toList();
        return cells.stream()
                .noneMatch(a -> cells.stream()
                        .anyMatch(b -> a != b && CLASHES.get(variant).test(a, b)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "diagonal",
                "windoku",
                "disjoint-groups",
                "anti-knight",
                "anti-king",
                "non-consecutive",
                "windoku,disjoint-groups"
            })
    void aVariantAllowsJustTheGridsThatItsDefinitionDoes(String names) {
        String[] variants = names.split(",");
        long expected = ALL.stream()
                .filter(grid -> Stream.of(variants).allMatch(variant -> meets(grid, variant)))
                .count();

        assertThat(expected).isPositive().isLessThan(ALL.size());
        assertThat(Pencilmark.builder()
                        .variants(variants)
                        .build()
                        .count(FIRST_ROW, 100_000)
                        .solutions())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagonal", "windoku", "disjoint-groups", "anti-knight", "anti-king", "non-consecutive"})
    @Tag("slow")
    void everyStepKeepsTheSolutionAndNoneAssumesItIsTheOnlyOne(String variant) {
        Pencilmark pencilmark = Pencilmark.builder().variants(variant).build();
        Oracle oracle = new Oracle(Shape.CLASSIC);
        int checked = 0;
        for (int seed = 0; seed < 3; seed++) {
            Puzzle puzzle = ((Generated.Made) pencilmark.generate(Order.of(Shape.CLASSIC), seed)).puzzle();
            List<Integer> solution = Pencilmark.builder()
                    .variants(variant)
                    .engine(Engine.SAT)
                    .build()
                    .solve(puzzle)
                    .solution()
                    .orElseThrow();
            Predicate<Candidate> isTrue = candidate -> solution.get(oracle.cell(candidate)) == candidate.digit();
            for (Step step : Stream.of(pencilmark.steps(puzzle), pencilmark.solve(puzzle))
                    .flatMap(result -> result.steps().stream())
                    .toList()) {
                assertThat(step.place()).as(step.because()).allMatch(isTrue);
                assertThat(step.remove()).as(step.because()).noneMatch(isTrue);
                assertThat(step.because()).doesNotContain("swapped");
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(150);
    }

    @Test
    void aClashUnderAVariantIsNamed() {
        Puzzle knights = Grids.parse("variant: anti-knight\n..1..." + "....1." + ".".repeat(24));

        assertThat(Grids.DEFAULT.solve(knights).error()).contains("r1c3 and r2c5 are both 1");
    }

    @Test
    void theWindowsOfAClassicGridAreTheUsualFour() {
        List<Object> facts = Pencilmark.builder().variants("windoku").build().facts(Grids.parse(".".repeat(81)));

        assertThat(facts.stream()
                        .filter(House.class::isInstance)
                        .map(House.class::cast)
                        .filter(house -> house.kind().equals("window")))
                .map(house -> house + " " + house.cells().first())
                .containsExactly("window 1 r2c2", "window 2 r2c6", "window 3 r6c2", "window 4 r6c6");
    }
}
