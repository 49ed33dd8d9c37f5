package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.harrel.jsonschema.Validator;
import dev.harrel.jsonschema.ValidatorFactory;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.RandomPuzzles;

class JsonTest {
    private static final Validator VALIDATOR = new ValidatorFactory().createValidator();
    private static final URI SCHEMA = VALIDATOR.registerSchema(Json.schema());

    private static final Puzzle SMALL = Grids.parse(Grids.SMALL);
    private static final String SOLVE = Json.write(new SavedSolve(SMALL, Grids.DEFAULT.solve(SMALL)));

    private static void assertRoundTrip(Puzzle puzzle, Result result) {
        String text = Json.write(new SavedSolve(puzzle, result));
        SavedSolve read = Json.readSolve(text);

        assertThat(VALIDATOR.validate(SCHEMA, text).getErrors()).isEmpty();
        assertThat(read.puzzle()).isEqualTo(puzzle);
        assertThat(read.result().steps()).isEqualTo(result.steps());
        assertThat(read.result().solvedPositions()).isEqualTo(result.solvedPositions());
        assertThat(Grids.DEFAULT.marked(read.result().position())).isEqualTo(Grids.DEFAULT.marked(result.position()));
        assertThat(Json.write(read)).isEqualTo(text);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aPuzzleComesBackAsItWasAndIsAnInputToo(Kind kind) {
        RandomPuzzles puzzles = new RandomPuzzles(1);
        for (int i = 0; i < 40; i++) {
            Puzzle puzzle = puzzles.next(kind);

            assertThat(Json.readPuzzle(Json.write(puzzle))).isEqualTo(puzzle);
            assertThat(Grids.parse(Json.write(puzzle))).isEqualTo(puzzle);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x-wing-marks.txt", "queens/completion.txt", "colouring/completion.txt", "colouring/petersen.col"
            })
    void aSolveMeetsTheSchemaAndComesBackAsItWas(String file) throws IOException {
        Puzzle puzzle = Grids.parse(Files.readString(Path.of("puzzles", file)));

        assertRoundTrip(puzzle, Grids.DEFAULT.solve(puzzle));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "................",
                "11..............",
                "4x4t0:b3a3b122a2a3b",
                "4x4:1.1/2/2.1//1.1/2/2/1",
                "2x2k:b3j1b,ca_aaaa_______b,10c5_4a10a6b5c"
            })
    void soDoSmallOnesWithOneSolutionSeveralOrNone(String text) {
        assertRoundTrip(Grids.parse(text), Grids.DEFAULT.solve(Grids.parse(text)));
    }

    @Test
    void soDoesOneInWhichARuleWentWrong() {
        Result.Draft draft = new Result.Draft(SMALL);
        draft.fault(new RuleFault(
                "guess",
                "It is wrong",
                Grids.DEFAULT.hint(SMALL).steps().stream().findFirst()));

        assertRoundTrip(SMALL, draft.finish(Status.STUCK));
    }

    @Test
    void soDoesAStepWithBranchesAndAProof() {
        Puzzle puzzle = Grids.parse(Grids.HARD);
        Result hint = Pencilmark.builder().only("nested-chain").build().hint(puzzle);
        Step step = hint.steps().get(0);

        assertThat(step.evidence().branches()).isNotEmpty();
        assertThat(step.evidence().proof()).isPresent();
        assertThat(Json.readStep(Json.write(step), puzzle.shape())).isEqualTo(step);
        assertRoundTrip(puzzle, hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "cost":        | "price":        | steps[0]: the field "cost" is missing
            "digit":       | "digit":"x","_": | steps[0].place[0].digit: expected a whole number, found "x"
            "row":         | "row":-         | steps[0].place[0]: this is no candidate of a 4x4 Sudoku
            "version":2    | "version":3     | the solve has version 3, and this Pencilmark reads up to 2
            "version":2,   | ''              | the field "version" is missing
            "givens"       | "given"         | puzzle: unknown field "given"; the fields are kind,
            "width":4      | "width":0       | puzzle.width: expected a number from 1 to 36, found 0
            "solution":[1  | "solution":[-1  | solution[0]: expected a number from 1 to 4, found -1
            "solved"       | "done"          | status: expected solved, found,
            """)
    void whatTheSchemaForbidsIsAnErrorThatNamesItsPlace(String part, String spoilt, String error) {
        String text = SOLVE.replace(part, spoilt);

        assertThat(VALIDATOR.validate(SCHEMA, text).getErrors()).isNotEmpty();
        assertThatThrownBy(() -> Json.readSolve(text))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageStartingWith(error);
    }
}
