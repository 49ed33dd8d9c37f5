package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.testing.EvidenceOracle;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

/** Spoils the steps of true solves. With {@code -Dforgeries=50}, it takes so many times as many puzzles. */
class ForgeriesTest {
    private static final int ROUNDS = Integer.getInteger("forgeries", 1);
    private static final Evidence NONE = new Evidence(List.of(), List.of(), List.of());

    private final Random random = new Random(1);

    /** A step, and the position that it is said to be taken in. */
    private record Move(Puzzle position, Step step) {
        Verification verify() {
            Result.Draft draft = new Result.Draft(position);
            draft.step(step);
            return Grids.DEFAULT.verify(new SavedSolve(position, draft.finish(Status.STUCK)));
        }

        Move with(List<Candidate> remove, Evidence evidence) {
            return new Move(position, new Step(step.technique(), "", 1, step.place(), remove, "", evidence));
        }

        Move removingToo(Candidate further) {
            return with(
                    Stream.concat(step.remove().stream(), Stream.of(further)).toList(), step.evidence());
        }

        List<Candidate> open() {
            Puzzle marked = Grids.DEFAULT.marked(position);
            Shape shape = position.shape();
            return IntStream.range(0, shape.cellCount() * shape.digits())
                    .mapToObj(number -> shape.candidate(number / shape.digits(), number % shape.digits() + 1))
                    .filter(each -> marked.digit(each.row(), each.column()) == 0 && marked.allows(each))
                    .toList();
        }
    }

    private static List<Move> path(Puzzle puzzle, Result result) {
        List<Move> moves = new ArrayList<>();
        Puzzle position = puzzle;
        for (Step step : result.steps()) {
            moves.add(new Move(position, step));
            position = position.after(step);
        }
        return moves;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private Move earlier(List<Move> path, int index) {
        return new Move(path.get(random.nextInt(index + 1)).position, path.get(index).step);
    }

    private <T> List<T> lessOne(List<T> items) {
        List<T> fewer = new ArrayList<>(items);
        if (!fewer.isEmpty()) {
            fewer.remove(random.nextInt(fewer.size()));
        }
        return fewer;
    }

    /** Many forgeries are true steps all the same, so the oracle says of each whether it must be refused. */
    @Test
    void aForgedSudokuStepIsAcceptedJustIfItStillFollows() {
        Pencilmark linkless = Pencilmark.builder()
                .only("singles", "intersections", "subsets", "x-wing")
                .fallback(Fallback.NONE)
                .build();
        Oracle oracle = new Oracle(Shape.CLASSIC);
        List<Boolean> verdicts = new ArrayList<>();
        for (int round = 0; round < 4 * ROUNDS; round++) {
            Puzzle puzzle = oracle.minimalPuzzle(random);
            List<Move> path = path(puzzle, linkless.solve(puzzle));
            for (int index = 0; index < path.size(); index++) {
                Move move = path.get(index);
                Evidence own = move.step.evidence();
                for (Move forged : List.of(
                        earlier(path, index),
                        move.removingToo(any(move.open())),
                        move.with(
                                move.step.remove(),
                                new Evidence(lessOne(own.houses()), lessOne(own.candidates()), List.of())))) {
                    Verification found = forged.verify();
                    boolean follows =
                            found.isAccepted() && found.assumingUniqueness().isEmpty();

                    assertThat(follows)
                            .as("%s", forged)
                            .isEqualTo(new EvidenceOracle(oracle, forged.position).follows(forged.step));
                    verdicts.add(follows);
                }
            }
        }
        assertThat(verdicts).filteredOn(follows -> follows).hasSizeGreaterThan(20);
        assertThat(verdicts).filteredOn(follows -> !follows).hasSizeGreaterThan(verdicts.size() / 2);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void inEveryKindForgeriesAreRefused(Kind kind) {
        Order order = Order.of(Shape.of(kind, kind == Kind.COLOURING ? 12 : kind == Kind.QUEENS ? 8 : 6));
        List<Boolean> atTheStart = new ArrayList<>();
        for (int seed = 0; seed < (kind == Kind.QUEENS ? 6 : 1) * ROUNDS; seed++) {
            Generated made = Grids.DEFAULT.generate(kind == Kind.SUDOKU ? order.withStyle(Style.KILLER) : order, seed);
            Puzzle puzzle = ((Generated.Made) made).puzzle();
            refuseForgeries(puzzle)
                    .forEach(move ->
                            atTheStart.add(new Move(puzzle, move.step).verify().isAccepted()));
        }
        // Moved to the start, a first step still follows, and some later one does not.
        assertThat(atTheStart).contains(true, false);
    }

    /** A step may not remove a candidate of the solution as well, nor come without evidence. Returns the true steps. */
    private List<Move> refuseForgeries(Puzzle puzzle) {
        Result result = Grids.DEFAULT.solve(puzzle);
        Puzzle solution = result.solvedPositions().get(0);
        List<Move> path = path(puzzle, result);
        for (Move move : path) {
            Candidate truth = any(move.open().stream().filter(solution::allows).toList());

            assertThat(move.verify().reason()).isEmpty();
            assertThat(move.removingToo(truth).verify().step()).as("%s", move).hasValue(1);
            assertThat(move.with(move.step.remove(), NONE).verify().step())
                    .as("%s", move)
                    .hasValue(1);
        }
        return path;
    }
}
