package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Proof;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.testing.Grids;

class VerifyTest {
    private static final Pencilmark ALL = Grids.DEFAULT;
    private static final Puzzle SMALL = Grids.parse(Grids.SMALL);
    private static final Puzzle EMPTY = Grids.parse("................");

    private static Verification verify(Puzzle puzzle, Status status, Consumer<Result.Draft> fill) {
        Result.Draft draft = new Result.Draft(puzzle);
        fill.accept(draft);
        return ALL.verify(new SavedSolve(puzzle, draft.finish(status)));
    }

    private static Verification verify(Puzzle position, Step step, Evidence evidence) {
        Step changed = new Step(step.technique(), "", 1, step.place(), step.remove(), "", evidence);
        return verify(position, Status.STUCK, draft -> draft.step(changed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x-wing-marks.txt",
                "thermo.txt",
                "skyscrapers.txt",
                "jigsaw.txt",
                "nonogram/probe.txt",
                "slitherlink/7x7.txt",
                "queens/completion.txt",
                "colouring/completion.txt"
            })
    void aTrueSolveIsAcceptedAfterItIsSavedAndRead(String file) throws IOException {
        Puzzle puzzle = Grids.parse(Files.readString(Path.of("puzzles", file)));
        Result result = ALL.solve(puzzle);

        Verification found = ALL.verify(Json.readSolve(Json.write(new SavedSolve(puzzle, result))));

        assertThat(found.reason()).isEmpty();
        assertThat(found.followed()).isPositive().isEqualTo(result.steps().size());
        assertThat(found.statusConfirmed()).isTrue();
    }

    @Test
    void aStepThatNeedsUniquenessIsReportedAndNoOtherIs() {
        Order order = Order.of(Shape.CLASSIC).withNeeds("unique-rectangle");
        Puzzle puzzle = ((Generated.Made) ALL.generate(order, 1)).puzzle();
        Result result = ALL.solve(puzzle);
        List<Integer> expected = IntStream.rangeClosed(1, result.steps().size())
                .filter(step -> result.steps().get(step - 1).technique().contains("rectangle")
                        && !result.steps().get(step - 1).technique().equals("empty-rectangle"))
                .boxed()
                .toList();

        Verification found = ALL.verify(new SavedSolve(puzzle, result));

        assertThat(found.isAccepted()).isTrue();
        assertThat(found.assumingUniqueness()).isNotEmpty().isEqualTo(expected);
    }

    @Test
    void aDeadlyPatternThatHoldsAGivenProvesNothing() {
        Candidate target = new Candidate(2, 3, 1);
        List<Candidate> corners = List.of(new Candidate(1, 1, 1), new Candidate(1, 3, 2), new Candidate(2, 1, 2));
        Puzzle.Builder entered = EMPTY.toBuilder();
        corners.forEach(corner -> entered.enter(corner.row(), corner.column(), corner.digit()));
        List<Evidence.CandidateRole> shown = new ArrayList<>(List.of(new Evidence.CandidateRole(target, "pattern")));
        corners.forEach(corner -> shown.add(new Evidence.CandidateRole(corner, "pattern")));
        Evidence evidence = new Evidence(List.of(), shown, List.of());
        Step step = new Step("avoidable", "", 1, List.of(), List.of(target), "", evidence);

        assertThat(verify(entered.build(), step, evidence).assumingUniqueness()).containsExactly(1);
        assertThat(verify(entered.give(1, 1, 1).build(), step, evidence).reason())
                .contains("it does not follow from its evidence that r2c3 is not 1");
    }

    @Test
    void aFalseLinkIsRefusedEvenIfTheStepDoesWithoutIt() {
        Puzzle position = Grids.parse("123.............");
        Step step = ALL.hint(position).steps().get(0);
        Evidence own = step.evidence();

        for (boolean strong : List.of(true, false)) {
            Evidence.Link link =
                    new Evidence.Link(List.of(new Candidate(3, 1, 2)), List.of(new Candidate(4, 3, 1)), strong);
            Evidence linked = new Evidence(own.houses(), own.candidates(), List.of(link));

            assertThat(verify(position, step, linked).reason().orElseThrow()).startsWith("nothing in its evidence");
        }
    }

    /** Two whole rows add up to 90, which leaves 1 for the last cell. */
    @Test
    void aLongSumOfDifferentDigitsIsSettled() {
        List<Integer> cells = IntStream.concat(IntStream.range(0, 18), IntStream.of(80))
                .boxed()
                .toList();
        Puzzle puzzle = Puzzle.builder(Shape.CLASSIC)
                .clue(new Puzzle.ExtraClue("kenken-sum", cells, 91))
                .build();
        Evidence sum =
                new Evidence(List.of(new Evidence.HouseRole("the 91+ cage at r1c1", "clue")), List.of(), List.of());

        for (int digit = 1; digit <= 2; digit++) {
            Step step = new Step("sum", "", 1, List.of(), List.of(new Candidate(9, 9, digit)), "", sum);

            assertThat(verify(puzzle, step, sum).outcome())
                    .isEqualTo(digit == 1 ? Verification.Outcome.REFUSED : Verification.Outcome.ACCEPTED);
        }
    }

    /** The cage is full, so nothing is left to take from the row. */
    @Test
    void aCombinedSumHoldsOnceOnlyItsHouseIsOpen() {
        Puzzle puzzle = Grids.parse("clue cage 3: r1c1 r1c2\n12" + ".".repeat(14));
        for (String name : List.of("r1c3 + r1c4 = 7 (row 1 less the cage at r1c1)", "row 4")) {
            Evidence shown = new Evidence(List.of(new Evidence.HouseRole(name, "sum")), List.of(), List.of());
            Step step = new Step("sum", "", 1, List.of(), List.of(new Candidate(2, 3, 3)), "", shown);

            assertThat(verify(puzzle, step, shown).isAccepted()).as(name).isEqualTo(name.contains("="));
        }
    }

    @Test
    void aProofThatLacksALemmaIsRefused() {
        Pencilmark nested = Pencilmark.builder().only("singles", "nested-chain").build();
        Puzzle position = Grids.parse(Grids.HARD);
        Step step = nested.hint(position).steps().get(0);
        while (step.evidence()
                .proof()
                .filter(proof -> !proof.lemmas().isEmpty())
                .isEmpty()) {
            position = position.after(step);
            step = nested.hint(position).steps().get(0);
        }
        Evidence own = step.evidence();
        Proof proof = own.proof().orElseThrow();
        Proof shorter = new Proof(
                proof.assume(), proof.lemmas().subList(1, proof.lemmas().size()), List.of());

        assertThat(verify(position, step, own).isAccepted()).isTrue();
        assertThat(verify(
                                position,
                                step,
                                new Evidence(
                                        own.houses(),
                                        own.candidates(),
                                        own.links(),
                                        own.branches(),
                                        Optional.of(shorter)))
                        .reason()
                        .orElseThrow())
                .startsWith("in its proof, singles do not refute");
    }

    @Test
    void whatASearchFilledIsCountedAndItsStatusConfirmed() {
        Puzzle solved = ALL.solve(SMALL).solvedPositions().get(0);

        Verification found = verify(SMALL, Status.SOLVED, draft -> draft.solution(solved));

        assertThat(found.isAccepted()).isTrue();
        assertThat(found.searched()).isEqualTo(12);
        assertThat(found.statusConfirmed()).isTrue();
    }

    @Test
    void aWrongSolutionOrStatusIsRefused() {
        Puzzle solved = ALL.solve(SMALL).solvedPositions().get(0);
        Puzzle spoilt = solved.toBuilder().enter(1, 2, 1).build();

        assertThat(verify(SMALL, Status.SOLVED, draft -> draft.solution(spoilt))
                        .reason()
                        .orElseThrow())
                .startsWith("its solution is wrong");
        assertThat(verify(EMPTY, Status.SOLVED, draft -> draft.solution(solved)).reason())
                .contains("its status is solved, but the puzzle has another solution");
        assertThat(verify(SMALL, Status.UNSOLVABLE, draft -> {}).reason())
                .contains("its status is unsolvable, but the puzzle has a solution");
        assertThat(verify(
                                SMALL,
                                Status.MULTIPLE,
                                draft -> List.of(solved, solved).forEach(draft::solution))
                        .reason())
                .contains("its status is multiple, but it gives 1 solution");
        assertThat(verify(SMALL, Status.SOLVED, draft -> {
                            draft.solution(solved);
                            draft.finishedBy(Engine.RULES);
                        })
                        .reason())
                .contains("it says that the rules finished it, but its steps leave 12 cells open");
    }

    @Test
    void aPuzzleWithNoSolutionIsConfirmedToHaveNone() {
        for (String text : List.of("11..............", "2x2t0:0000", "queens 3")) {
            Puzzle puzzle = Grids.parse(text);
            Result result = ALL.solve(puzzle);

            assertThat(result.status()).as(text).isEqualTo(Status.UNSOLVABLE);
            assertThat(ALL.verify(new SavedSolve(puzzle, result)).statusConfirmed())
                    .as(text)
                    .isTrue();
        }
    }

    @Test
    void aCheckThatRunsOutOfTimeIsUndecided() {
        SavedSolve saved = new SavedSolve(SMALL, ALL.solve(SMALL));

        Verification found = ALL.withTimeout(Duration.ofNanos(1)).verify(saved);

        assertThat(found.outcome()).isEqualTo(Verification.Outcome.UNDECIDED);
    }
}
