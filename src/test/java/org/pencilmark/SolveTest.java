package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.DEFAULT;
import static org.pencilmark.testing.Grids.parse;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

@Timeout(120)
class SolveTest {
    /** Matching sees at once that the pigeons do not fit, but labeling without restarts gets lost in a large grid. */
    private static Puzzle endless(Engine engine) {
        return engine == Engine.PROLOG ? Puzzle.builder(new Shape(6, 6)).build() : Grids.endless();
    }

    private static Pencilmark using(Engine engine) {
        return Pencilmark.builder().engine(engine).build();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void agreesWithTheOracleOnGridsWithNoOneAndSeveralSolutions(Engine engine) {
        Pencilmark pencilmark = using(engine);
        Random random = new Random(1);
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (Shape shape : List.of(new Shape(2, 2), new Shape(2, 3), new Shape(3, 2), Shape.CLASSIC)) {
            Oracle oracle = new Oracle(shape);
            for (int i = 0; i < 40; i++) {
                List<Integer> grid = oracle.fullGrid(random);
                Puzzle.Builder draft =
                        oracle.withMarks(oracle.thinned(grid, 0.4, random), grid, 0.2 * (i % 2), random).toBuilder();
                if (i % 3 == 0) {
                    draft.erase(1, 1, grid.get(0)).give(2, 3, 1 + random.nextInt(shape.side()));
                }
                Puzzle puzzle = draft.build();
                int solutions = oracle.solutions(puzzle, 50).size();
                Result result = pencilmark.solve(puzzle);

                assertThat(result.status())
                        .as("%s", puzzle)
                        .isEqualTo(
                                solutions == 0 ? Status.UNSOLVABLE : solutions == 1 ? Status.SOLVED : Status.MULTIPLE);
                assertThat(Stream.concat(result.solution().stream(), result.other().stream())
                                .distinct())
                        .hasSize(Math.min(solutions, 2))
                        .allMatch(digits -> oracle.isSolution(puzzle, digits));
                assertThat(pencilmark.count(puzzle, 50).solutions()).isEqualTo(solutions);
                seen.add(result.status());
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.UNSOLVABLE, Status.SOLVED, Status.MULTIPLE);
    }

    @Test
    void theRulesFinishWhatPropagationSolvesAndTheSearchWhatTheyCannot() {
        Result easy = DEFAULT.solve(parse(Grids.EASY));
        Result hard = DEFAULT.solveUnexplained(parse(Grids.HARD));

        assertThat(DEFAULT.solve(parse(Grids.SMALL)).solution()).contains(Grids.digits("1243342143122134"));
        assertThat(easy.finishedBy()).contains(Engine.RULES);
        assertThat(easy.guesses()).isZero();
        assertThat(easy.hardest()).isPresent();
        assertThat(hard.finishedBy()).contains(Engine.DLX);
        assertThat(hard.guesses()).isPositive();
        assertThat(hard.hardest()).isEmpty();
        assertThat(hard.solution())
                .contains(new Oracle(Shape.CLASSIC)
                        .solutions(parse(Grids.HARD), 1)
                        .get(0));
    }

    @Test
    void withoutAFallbackAHardPuzzleIsStuckWhereTheRulesStopped() {
        Result result = Pencilmark.builder()
                .without("nested")
                .fallback(Fallback.NONE)
                .build()
                .solve(parse(Grids.HARD));

        assertThat(result.status()).isEqualTo(Status.STUCK);
        assertThat(result.solution()).isEmpty();
        assertThat(result.position().digit(8, 3)).isEqualTo(1);
        assertThat(result.position().givensOnly()).isEqualTo(parse(Grids.HARD));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void namesWhatMakesAGridImpossible(Engine engine) {
        Function<String, String> error = start -> using(engine)
                .solve(parse(start + ".".repeat(81 - start.length())))
                .error()
                .orElseThrow();

        assertThat(error.apply(".5....5")).isEqualTo("r1c2 and r1c7 are both 5");
        assertThat(error.apply(".234567891")).isEqualTo("r1c1 has no candidate left");
        assertThat(error.apply("234......" + "....1...." + ".......1."))
                .isEqualTo("there is no place left for 1 in box 1");
    }

    @Test
    void aFullGridIsSolvedIfItIsRight() {
        assertThat(DEFAULT.solve(parse("1243342143122134")).status()).isEqualTo(Status.SOLVED);
        assertThat(DEFAULT.hint(parse("1243342143122134")).status()).isEqualTo(Status.SOLVED);
        assertThat(DEFAULT.solve(parse("1243342143122143")).status()).isEqualTo(Status.UNSOLVABLE);
    }

    @Test
    void aHintNamesThePlayersMistakeInsteadOfLeadingOn() {
        Puzzle puzzle = parse(Grids.HARD);

        assertThat(DEFAULT.hint(puzzle.toBuilder().enter(1, 2, 5).build()).error())
                .contains("the 5 entered in r1c2 is wrong");
        assertThat(DEFAULT.hint(puzzle.toBuilder().erase(1, 2, 6).build()).error())
                .contains("the pencil marks of r1c2 lack its true digit");
        assertThat(DEFAULT.hint(puzzle.toBuilder().enter(1, 2, 6).build()).status())
                .isEqualTo(Status.OPEN);
    }

    @ParameterizedTest(name = "boxes of {0}x{1}")
    @CsvSource({"2,2", "2,5", "3,4", "4,4", "5,5", "2,17", "6,6"})
    void anEmptyGridOfAnySizeHasSeveralSolutions(int height, int width) {
        Shape shape = new Shape(height, width);
        Puzzle empty = Puzzle.builder(shape).build();
        Result result = DEFAULT.solve(empty);

        assertThat(result.status()).isEqualTo(Status.MULTIPLE);
        assertThat(List.of(result.solution().orElseThrow(), result.other().orElseThrow()))
                .doesNotHaveDuplicates()
                .allMatch(digits -> new Oracle(shape).isSolution(empty, digits));
    }

    @Test
    void firstStopsAtOneSolution() {
        Result result = Pencilmark.builder().first(true).build().solve(parse(".".repeat(81)));

        assertThat(result.status()).isEqualTo(Status.FOUND);
        assertThat(result.solution()).isPresent();
        assertThat(result.other()).isEmpty();
    }

    @Test
    void aCountIsExactUpToAndIncludingItsLimit() {
        Puzzle empty = parse(".".repeat(16));

        assertThat(DEFAULT.count(empty, 288)).isEqualTo(new Count(288, true, false));
        assertThat(DEFAULT.count(empty, 287)).isEqualTo(new Count(287, false, false));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aTimeoutStopsEveryEngine(Engine engine) {
        Pencilmark hurried = Pencilmark.builder()
                .engine(engine)
                .timeout(Duration.ofMillis(200))
                .build();

        assertThat(hurried.solve(endless(engine)).status()).isEqualTo(Status.TIMEOUT);
        assertThat(hurried.count(parse(".".repeat(81)), Long.MAX_VALUE).timedOut())
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void anInterruptStopsEveryEngine(Engine engine) throws InterruptedException {
        FutureTask<Result> task = new FutureTask<>(() -> using(engine).solve(endless(engine)));
        Thread thread = new Thread(task);
        thread.start();
        thread.join(500);
        thread.interrupt();

        assertThatThrownBy(task::get).hasCauseInstanceOf(CancellationException.class);
    }

    @Test
    void threadsThatShareAnEngineGetTheResultsOfOneThread() throws InterruptedException, ExecutionException {
        Oracle oracle = new Oracle(Shape.CLASSIC);
        Random random = new Random(2);
        List<Puzzle> puzzles =
                Stream.generate(() -> oracle.minimalPuzzle(random)).limit(30).toList();
        Pencilmark shared = Pencilmark.builder().build();
        Callable<List<Result>> solveAll =
                () -> puzzles.stream().map(shared::solve).toList();
        ExecutorService pool = Executors.newFixedThreadPool(8);
        List<Future<List<Result>>> runs = pool.invokeAll(Collections.nCopies(8, solveAll));
        pool.shutdown();

        List<Result> alone = puzzles.stream().map(DEFAULT::solve).toList();
        for (Future<List<Result>> run : runs) {
            assertThat(run.get()).isEqualTo(alone);
        }
    }
}
