package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pencilmark.testing.Grids.EASY;
import static org.pencilmark.testing.Grids.HARD;
import static org.pencilmark.testing.Grids.SMALL;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.testing.Grids;

@Timeout(120)
class CommandLineTest {
    @Test
    void aLatinSquareThatIsGeneratedIsReadBackWithNoBoxes() {
        Call made = Call.of("generate --from - --seed 1 --tries 1", "boxes: none\n" + "......\n".repeat(6));

        assertThat(made.out()).startsWith("boxes: none\n");
        assertThat(Call.of("count -", made.out()).out()).contains(": 1 solution");
    }

    @Test
    void rateGivesEachPuzzleItsGradeOrTheReasonForNoneAndKeepsTheSolutionBack() throws IOException {
        Call call = Call.of("rate --json --without nested puzzles/x-wing.sdk " + Grids.HARD + " " + ".".repeat(16));

        assertThat(call.json())
                .map(result -> result.get("status").asText() + " "
                        + result.path("grade").asText() + " "
                        + result.path("rating").asText())
                .containsExactly("solved hard 3.2", "solved beyond ", "multiple  ");
        assertThat(call.out()).doesNotContain("solution");
        assertThat(call.status()).isEqualTo(1);
        assertThat(Call.of("rate puzzles/x-wing.sdk").out()).endsWith(": 3.2, hard; the hardest technique is X-Wing\n");
    }

    @Test
    void aBatchKeepsItsOrderAndGoesOnAfterBadLines() throws IOException {
        Call call = Call.of(
                "solve --json - missing.sdk " + SMALL,
                String.join("\n", HARD, EASY.substring(1), "55" + ".".repeat(79), ".".repeat(81)));

        assertThat(call.json())
                .map(line ->
                        line.get("source").asText() + " " + line.get("status").asText())
                .containsExactly(
                        "stdin:1 solved",
                        "stdin:2 invalid",
                        "stdin:3 unsolvable",
                        "stdin:4 multiple",
                        "missing.sdk invalid",
                        "argument 3:1 solved");
        assertThat(call.err().lines())
                .containsExactly(
                        "stdin:2: the puzzle has 80 characters, expected 81 for a 9x9 grid",
                        "missing.sdk: no such file");
        assertThat(call.status()).isEqualTo(2);
    }

    @Test
    void aStepHasTheDocumentedFields() throws IOException {
        JsonNode result = Call.of("solve --json --explain puzzles/x-wing-marks.txt")
                .json()
                .get(0);

        assertThat(result.fieldNames())
                .toIterable()
                .containsExactly(
                        "source",
                        "kind",
                        "version",
                        "puzzle",
                        "status",
                        "solution",
                        "finishedBy",
                        "guesses",
                        "rating",
                        "hardest",
                        "steps");
        assertThat(result.get("steps").get(0)).isEqualTo(new ObjectMapper().readTree("""
                {"technique": "x-wing", "title": "X-Wing", "cost": 3.2,
                 "place": [], "remove": [{"row": 3, "column": 6, "digit": 8}],
                 "because": "In columns 1 and 4, 8 fits only in rows 3 and 6, so r3c6 is not 8.",
                 "evidence": {
                   "houses": [{"name": "column 1", "role": "base"}, {"name": "column 4", "role": "base"},
                              {"name": "row 3", "role": "cover"}, {"name": "row 6", "role": "cover"}],
                   "candidates": [{"row": 3, "column": 1, "digit": 8, "role": "pattern"},
                                  {"row": 6, "column": 1, "digit": 8, "role": "pattern"},
                                  {"row": 3, "column": 4, "digit": 8, "role": "pattern"},
                                  {"row": 6, "column": 4, "digit": 8, "role": "pattern"}],
                   "links": []}}"""));
    }

    @Test
    void theOutputDoesNotDependOnTheThreads() {
        String call =
                "solve --explain --without nested puzzles/mixed.sdm puzzles/escargot.sdk ................ --threads ";

        assertThat(Call.of(call + 7)).isEqualTo(Call.of(call + 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "solve puzzles/x-wing.sdk|0|solved by rules in 54 steps; the hardest is X-Wing (3.2)",
                "solve 1.....2..3.....4 --engine prolog|0|solved by",
                "solve ------2--3-----4 --first|0|a solution was found",
                "solve --first ................|0|no second one was looked for",
                "solve ................|1|there are several solutions",
                "solve --without nested --fallback none puzzles/escargot.sdk|1|1    2568  2468",
                "solve --box 3x2 --first 12....21............................|1|r1c1 and r2c2 are both 1",
                "hint --level 1 puzzles/x-wing-marks.txt|0|Look at column 1 and column 4.",
                "hint --only fish puzzles/escargot.sdk|1|no technique applies",
                "steps --only fish puzzles/escargot.sdk|0|no technique applies",
                "steps 11..............|1|no solution: r1c1 and r1c2 are both 1",
                "count ................|0|288 solutions",
                "count --limit 5 ................|0|more than 5 solutions",
                "count --timeout 0.05 --limit 99999999999 ....................................|1|when the time ran out",
                "rules list --only wings|0|4.2  xy-wing",
                "export --as numbers 1.....2..3.....4|0|1 0 0 0 0 0 2 0 0 3 0 0 0 0 0 4",
                "solve --help|0|--explain"
            })
    void answersWithTheDocumentedStatus(String arguments, int status, String said) {
        Call call = Call.of(arguments);

        assertThat(call.out()).contains(said).doesNotContain("\u001b");
        assertThat(call.err()).isEmpty();
        assertThat(call.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|Usage: pencilmark",
                "slove x|unknown command \"slove\"; did you mean \"solve\"?",
                "solve|Missing required parameter",
                "solve -|stdin: the input holds no puzzle",
                "solve puzzles|this is a folder",
                "solve --expalin x|did you mean \"--explain\"?",
                "solve --engine dxl x|--engine takes rules",
                "solve --only xwing x|did you mean \"x-wing\"?",
                "solve --variant toroidal x|unknown variant \"toroidal\"; choose from anti-king",
                "solve --threads 0 x|--threads takes 1 to",
                "solve --timeout NaN x|--timeout takes a number of seconds above 0",
                "solve --box 7x7 x|boxes of 7x7 are not supported",
                "solve --box 2x3 puzzles/easy.sdk|this is a 9x9 grid, but --box 2x3 makes it 6x6",
                "hint --level 4 x|--level takes 1, 2 or 3",
                "export --as hodoku 1.....2..3.....4|hodoku is only for 9x9 grids",
                "export --as cover puzzles/mixed.sdm|takes one puzzle",
                "generate --size 7|a Sudoku has a side from 4 to 36",
                "generate --size -9|--size takes a side such as 9",
                "generate --kind nonogram --symmetry mirror|only a Sudoku can be ordered with",
                "generate --kind queens --size 4x5|a queens board is square",
                "solve --kind nonagram x|did you mean \"nonogram\"",
                "solve --kind nonogram puzzles/easy.sdk|this is a Sudoku, not a nonogram",
                "solve --colours 3 puzzles/easy.sdk|which has no colours",
                "solve --engine prolog 2x1t0:33|no model of a Slitherlink",
                "export --as sdk 2x1t0:33|sdk cannot hold a Slitherlink; choose text or loopy",
                "generate --grade hrad|did you mean \"hard\"?",
                "solve --bound chains=3 x|did you mean \"chain\"?",
                "solve --bound chain x|--bound takes a name and a number",
                "solve --bound fish=0 x|a bound is from 1 to 100",
                "solve my-wing.drl|write --rules my-wing.drl",
                "rules test xwing|did you mean \"x-wing\"?",
                "rules test gone.drl|gone.drl: no such file",
                "rules test --watch|--watch needs a rule file",
                "rules check --positions 0|--positions takes 1 or more",
                "rules why fish puzzles/easy.sdk|is a family",
                "rules new ...|will not do as a name",
                "generate --count 0|--count takes 1 or more",
                "generate --tries 0|at least 1 try",
                "generate --symmetry miror|did you mean \"mirror\"?",
                "generate --needs x-wing --without fish|unknown or left out",
                "generate --needs xy-wing --grade easy|ask for the grade hard",
                "generate --practice|name one with --needs",
                "rank --ranking stedy x|did you mean \"steady\"?",
                "cover missing.dlx|missing.dlx: no such file",
                "export --as pnml 11..............|argument:1: (1)r1c2 clashes",
                "export --as cnf puzzles/mixed.sdm|--as cnf takes one puzzle",
                "bench --engines dxl|did you mean \"dlx\"?",
                "bench missing.sdm|missing.sdm: no such file",
                "bench --svg missing/plot.svg|its folder is missing"
            })
    void aWrongCallGetsAPlainMessageAndStatus2(String arguments, String said) {
        Call call = Call.of(arguments);

        assertThat(call.err()).contains(said).doesNotContain("Exception", "\tat ");
        assertThat(call.out()).isEmpty();
        assertThat(call.status()).isEqualTo(2);
    }

    @Test
    void aLowHintGivesNothingMoreAwayInJson() {
        assertThat(Call.of("hint --json --level 1 " + EASY).out())
                .contains("Look at")
                .doesNotContainIgnoringCase("single")
                .doesNotContain("digit");
        assertThat(Call.of("hint --json --level 2 " + EASY).out())
                .contains("hidden-single")
                .doesNotContain("digit");
    }

    @Test
    void exportWarnsOfWhatAFormatLoses() {
        Call call = Call.of("export --as line puzzles/x-wing-marks.txt");

        assertThat(call.err()).contains("line drops the pencil marks");
        assertThat(call.status()).isZero();
    }

    @Test
    void anUnsoundRuleIsInTheJsonAndSpoilsTheStatus(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("guess.drl"), """
                import org.pencilmark.facts.*;
                rule "Guess" @cost(0.1) when $cell : Cell(count > 1) then
                    insert(new Deduction(kcontext).remove($cell.candidates()).because("Why not").show("cell", $cell));
                end""");
        Call call = Call.of("", false, "solve", "--json", "--rules", folder.toString(), SMALL);
        JsonNode result = call.json().get(0);

        assertThat(result.get("status").asText()).isEqualTo("solved");
        assertThat(result.at("/unsound/rule").asText()).isEqualTo("guess");
        assertThat(result.at("/unsound/step/remove")).isNotEmpty();
        assertThat(call.err()).contains("guess.drl:2: the rule \"Guess\" is unsound");
        assertThat(call.status()).isEqualTo(1);
    }

    @Test
    void colourChangesNothingButColour() {
        String coloured =
                Call.of("", true, "solve", "--explain", "puzzles/x-wing.sdk").out();

        assertThat(coloured).contains("\u001b[1;7;31m8");
        assertThat(coloured.replaceAll("\u001b\\[[\\d;]*m", ""))
                .isEqualTo(Call.of("solve --explain puzzles/x-wing.sdk").out());
    }

    @Test
    void anAnswerComesWhileTheInputIsStillOpen() throws IOException, InterruptedException, ExecutionException {
        PipedOutputStream keyboard = new PipedOutputStream();
        PipedInputStream screen = new PipedInputStream();
        Terminal terminal = new Terminal(
                new PipedInputStream(keyboard), new PipedOutputStream(screen), OutputStream.nullOutputStream());
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> Main.run(terminal, "count", "-"));
        keyboard.write((HARD + "\n").getBytes(StandardCharsets.UTF_8));
        keyboard.flush();

        assertThat(new BufferedReader(new InputStreamReader(screen, StandardCharsets.UTF_8)).readLine())
                .isEqualTo("stdin:1: 1 solution");
        keyboard.close();
        assertThat(status.get()).isZero();
    }

    @Test
    void aLongNegativeSeedIsNotTakenForAPuzzle() {
        assertThat(Call.of("generate --size 4 --seed -1234567890123456789").out())
                .isNotEmpty()
                .isEqualTo(
                        Call.of("generate --size 4 --seed=-1234567890123456789").out());
    }
}
