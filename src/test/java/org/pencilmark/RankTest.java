package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

class RankTest {
    private static Ranks rank(Ranking ranking, Puzzle puzzle) {
        return Pencilmark.builder().ranking(ranking).build().rank(puzzle);
    }

    @ParameterizedTest
    @EnumSource(
            value = Ranking.class,
            names = {"STEADY", "HYPOTHESIS"})
    void twoWinsTheSecondCellOfTheSmallExample(Ranking ranking) {
        List<Ranks.Move> moves = rank(ranking, Grids.parse(Grids.SMALL)).moves().stream()
                .filter(move -> move.candidate().cell().equals("r1c2"))
                .toList();

        assertThat(moves).map(move -> move.candidate().digit()).containsExactly(2, 4);
        assertThat(moves.get(0).score()).isGreaterThan(moves.get(1).score() + 0.1);
    }

    @ParameterizedTest
    @EnumSource(
            value = Ranking.class,
            names = {"STEADY", "NONE"})
    void theOpenCandidatesShareOutTheirCellsTokenAndComeBestFirst(Ranking ranking) {
        Puzzle puzzle = Grids.parse(Grids.HARD).toBuilder().erase(1, 2, 5).build();
        Oracle oracle = new Oracle(Shape.CLASSIC);
        List<Ranks.Move> moves = rank(ranking, puzzle).moves();
        long[] listed = new long[81];
        moves.forEach(move ->
                listed[oracle.cell(move.candidate())] |= 1L << move.candidate().digit());

        assertThat(listed).isEqualTo(oracle.candidates(puzzle));
        assertThat(moves).map(Ranks.Move::score).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(moves.stream()
                        .collect(Collectors.groupingBy(
                                move -> move.candidate().cell(), Collectors.summingDouble(Ranks.Move::score))))
                .allSatisfy((cell, total) -> assertThat(total).isCloseTo(1, within(1e-5)));
    }

    @Test
    void theBestMoveThatIsNotForcedIsMostlyRight() {
        Oracle oracle = new Oracle(Shape.CLASSIC);
        Random random = new Random(6);
        List<Boolean> right = Stream.generate(() -> oracle.minimalPuzzle(random))
                .limit(60)
                .flatMap(puzzle -> Grids.DEFAULT.rank(puzzle).moves().stream()
                        .filter(move -> move.score() > 0 && move.score() < 0.99)
                        .limit(1)
                        .map(Ranks.Move::candidate)
                        .map(best -> oracle.solutions(puzzle, 1).get(0).get(oracle.cell(best)) == best.digit()))
                .toList();

        assertThat(right).hasSizeGreaterThan(20);
        assertThat(Collections.frequency(right, true)).isGreaterThan(right.size() * 4 / 5);
    }

    @ParameterizedTest
    @EnumSource(Ranking.class)
    void aFullOrImpossibleGridHasNoMoves(Ranking ranking) {
        assertThat(rank(ranking, Grids.parse("1243342143122134")))
                .isEqualTo(new Ranks(Status.SOLVED, List.of(), Optional.empty()));
        assertThat(rank(ranking, Grids.parse("1..1............")))
                .isEqualTo(new Ranks(Status.UNSOLVABLE, List.of(), Optional.of("r1c1 and r1c4 are both 1")));
    }

    @Test
    void aTimeoutStopsTheIntegrator() {
        Pencilmark hurried = Pencilmark.builder()
                .ranking(Ranking.HYPOTHESIS)
                .engine(Engine.FLOW)
                .timeout(Duration.ofMillis(200))
                .build();

        assertThat(hurried.rank(Grids.endless()).status()).isEqualTo(Status.TIMEOUT);
        assertThat(hurried.solve(Grids.endless()).status()).isEqualTo(Status.TIMEOUT);
    }

    @ParameterizedTest
    @EnumSource(Ranking.class)
    void flowFinishesWhatTheRulesLeave(Ranking ranking) {
        Puzzle puzzle = Grids.parse(Grids.HARD);
        Result result = Pencilmark.builder()
                .fallback(Fallback.FLOW)
                .ranking(ranking)
                .first(true)
                .build()
                .solve(puzzle);

        assertThat(result.finishedBy()).contains(Engine.FLOW);
        assertThat(result.guesses()).isPositive();
        assertThat(result.solution())
                .contains(new Oracle(Shape.CLASSIC).solutions(puzzle, 1).get(0));
    }
}
