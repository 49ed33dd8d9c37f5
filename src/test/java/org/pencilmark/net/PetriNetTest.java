package org.pencilmark.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.search.flow.Steady;
import org.pencilmark.testing.Covers;
import org.pencilmark.testing.Grids;

@Timeout(120)
class PetriNetTest {
    private static final Cover SMALL = Covers.sudoku(new Shape(2, 2));

    private static int[] options(String grid) {
        List<Integer> digits = Grids.digits(grid);
        int side = (int) Math.sqrt(digits.size());
        return IntStream.range(0, digits.size())
                .filter(cell -> digits.get(cell) > 0)
                .map(cell -> cell * side + digits.get(cell) - 1)
                .toArray();
    }

    private static double[] marking(PetriNet net, String grid) {
        double[] marking = net.start();
        Arrays.stream(options(grid))
                .forEach(option -> assertThat(net.fire(marking, option)).isTrue());
        return marking;
    }

    private static BitSet upTo(int count) {
        BitSet all = new BitSet();
        all.set(0, count);
        return all;
    }

    @ParameterizedTest
    @CsvSource({"2,64,12", "3,729,27"})
    void aSudokuHasATransitionForEachCandidateAndACollectorForEachHouse(int box, int placements, int collectors) {
        PetriNet net = new PetriNet(Covers.sudoku(new Shape(box, box)), new BitSet());

        assertThat(net.placementCount()).isEqualTo(placements);
        assertThat(net.transitionCount()).isEqualTo(placements + collectors);
    }

    @ParameterizedTest
    @CsvSource({"1243342143122134,12", "12433421........,4", "1.....2..3.....4,0"})
    void eachFullHouseAddsOneTokenToSolved(String grid, int fullHouses) {
        PetriNet net = new PetriNet(SMALL, new BitSet());
        double[] marking = marking(net, grid);
        for (int round = 0; round < 2; round++) {
            IntStream.range(net.placementCount(), net.transitionCount())
                    .forEach(collector -> net.fire(marking, collector));
        }

        assertThat(marking[net.solved()]).isEqualTo(fullHouses);
        assertThat(net.progress(marking)).isCloseTo(0.75 * options(grid).length, within(1e-9));
    }

    @Test
    void aPlacementThatConflictsOrIsErasedCannotFire() {
        BitSet erased = new BitSet();
        erased.set(options(".4..............")[0]);
        PetriNet net = new PetriNet(SMALL, erased);

        assertThat(Stream.of("1", "2", "3", "4")
                        .filter(digit -> net.fire(marking(net, Grids.SMALL), options("." + digit + ".".repeat(14))[0])))
                .containsExactly("2");
    }

    @ParameterizedTest
    @EnumSource(Kinetics.Precision.class)
    void theFlowConservesEachToken(Kinetics.Precision precision) {
        for (Cover cover : List.of(SMALL, Covers.queens(5))) {
            PetriNet net = new PetriNet(cover, new BitSet());
            for (double reverseRate : List.of(0.0, 0.1)) {
                double[] later = new Kinetics(net, upTo(net.transitionCount()), reverseRate, () -> {})
                        .after(net.start(), 3, precision);

                assertThat(later[0]).isBetween(0.0, 0.6);
                assertThat(later[net.solved()]).isPositive();
                for (int item = 0; item < cover.itemCount(); item++) {
                    double spent = Arrays.stream(cover.optionsOf(item))
                            .mapToDouble(option -> later[net.history(option)])
                            .sum();
                    assertThat(later[item] + spent).isCloseTo(1, within(1e-9));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"LOOSE,1e-3", "TIGHT,1e-8"})
    void followsTheClosedFormOfAnEmptyGrid(Kinetics.Precision precision, double error) {
        PetriNet net = new PetriNet(SMALL, new BitSet());
        double[] later = new Kinetics(net, upTo(64), 0, () -> {}).after(net.start(), 3, precision);

        // By symmetry every item follows x' = -4x^4, from 1.
        assertThat(later[0]).isCloseTo(Math.pow(1 + 12 * 3, -1.0 / 3), within(error));
    }

    @Test
    @Tag("slow")
    void theEquilibriumTendsToSteadyAsTheReverseRateFalls() {
        Cover sudoku = Covers.sudoku(new Shape(2, 3));
        BitSet marks = sudoku.allOptions();
        new Random(3).ints(25, 0, sudoku.optionCount()).forEach(marks::clear);
        Cover queens = Covers.queens(7);
        Map<Cover, BitSet> cases = Map.of(sudoku, marks, queens, queens.allOptions());
        cases.forEach((cover, allowed) -> {
            double[] steady = Steady.scores(cover, allowed, new Deadline(null));
            PetriNet net = new PetriNet(cover, new BitSet());
            List<Double> gaps = Stream.of(1e-4, 1e-6, 1e-8)
                    .map(rate -> new Kinetics(net, allowed, rate, () -> {})
                            .after(net.start(), 30 / rate, Kinetics.Precision.TIGHT))
                    .map(rest -> allowed.stream()
                            .mapToDouble(option -> Math.abs(rest[net.history(option)] - steady[option]))
                            .max()
                            .orElseThrow())
                    .toList();

            double[] sorted = allowed.stream()
                    .mapToDouble(option -> steady[option])
                    .sorted()
                    .toArray();
            assertThat(sorted[sorted.length - 1] - sorted[0])
                    .as("the spread of the scores")
                    .isGreaterThan(0.05);
            assertThat(gaps.get(1)).isLessThan(gaps.get(0) / 2);
            assertThat(gaps.get(2)).isLessThan(gaps.get(1) / 2).isLessThan(0.01);
        });
    }
}
