package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.parse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Value;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Oracle;

@Timeout(120)
class PrologTest {
    private final StringBuilder written = new StringBuilder();
    private final Prolog prolog = Grids.DEFAULT.prolog(written::append, written::append);

    @TempDir
    Path folder;

    private static String rows(String line) {
        int side = (int) Math.sqrt(line.length());
        return IntStream.range(0, side)
                .mapToObj(row -> List.of(line.replace('.', '_')
                        .substring(row * side, (row + 1) * side)
                        .split("")))
                .toList()
                .toString();
    }

    private static List<Integer> cells(Answer answer) {
        return answer.get("Cells").asLongs().stream().map(Long::intValue).toList();
    }

    private Answer first(String goal) {
        return prolog.query(goal).findFirst().orElseThrow();
    }

    @Test
    void answersAreTypedAndFoundOnlyWhenAskedFor() {
        assertThat(prolog.query("between(1, inf, X), write(X)").limit(3))
                .map(answer -> answer.get("X").asLong())
                .containsExactly(1L, 2L, 3L);
        assertThat(written).hasToString("123");
        assertThat(first("X in 1..3, T = f(a, \"b\", [1.5], X), _Hidden = 1").values())
                .containsOnlyKeys("X", "T")
                .containsEntry(
                        "T",
                        new Value.Structure(
                                "f",
                                List.of(
                                        new Value.Name("a"),
                                        new Value.Text("b"),
                                        new Value.Items(List.of(new Value.Fraction(1.5))),
                                        new Value.Unbound("X", Optional.of("1..3")))));
    }

    @Test
    void anAnswerShowsBindingsDomainsAndOpenConstraints() {
        assertThat(first("X in 1..9, X #\\= 5, Y #= X + 1, Z = Y, L = [_, 2], dif(X, W)")
                        .goals())
                .containsExactly(
                        "Y = Z", "L = [_A, 2]", "X in 1..4\\/6..9", "Y in 2..5\\/7..10", "Y#=X+1", "dif(X, W)");
    }

    @Test
    void aTimeoutEndsTheQueryPastAnyCatchAndLeavesTheSystemUsable() {
        Prolog hurried =
                Pencilmark.builder().timeout(Duration.ofMillis(300)).build().prolog(text -> {}, text -> {});

        for (String endless : List.of("repeat, catch(fail, _, true)", "X in 1..9000000000000, X #< Y, Y #< X")) {
            assertThatThrownBy(() -> hurried.run(endless)).isInstanceOf(Prolog.TimedOut.class);
        }
        assertThat(hurried.run("X #= 1 + 1")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X #= Y * Y + Z, Y = 9999999999",
                "X + 1 #= Y + 9223372036854775800, Y = 100",
                "X in 1..99999999999999999999",
                "X #= 2 ^ Y, X #< Z, Y = 64",
                "all_different([X, Y]), X is 2 ** 70"
            })
    void overflowIsAnErrorAndNeverWraps(String goal) {
        assertThatThrownBy(() -> prolog.run(goal)).hasMessageContaining("must fit in 64 bits");
    }

    @Test
    void runawayRecursionAndCyclicTermsEndInAResourceErrorThatCanBeCaught() {
        prolog.consult("down :- down, write(never).", "down.pl");

        assertThat(first("catch(down, error(resource_error(_), _), Caught = yes)")
                        .get("Caught"))
                .isEqualTo(new Value.Name("yes"));
        assertThatThrownBy(() -> prolog.run("L = [a|L], length(L, _)")).hasMessageContaining("resource error");
        assertThatThrownBy(() -> prolog.run("X = f(X), write(X)")).hasMessageContaining("resource error");
    }

    @Test
    void everyClauseOfTheLibraryCanBeReadAndAHugeListIsRefused() {
        // The suggestion for an unknown name looks through the whole library.
        assertThatThrownBy(() -> prolog.run("labelling([], [])")).hasMessageEndingWith("did you mean \"labeling\"?");
        assertThatThrownBy(() -> prolog.run("length(_, 900000000)")).hasMessageContaining("resource error: memory");
    }

    @Test
    void longListsAndLongLoopsNeedNoDeepStack() {
        prolog.consult("""
                size([], 0).
                size([_|T], N) :- size(T, M), ( M < 0, M > 0 -> fail ; N is M + 1 ).
                loop(N) :- N > 0, !, M is N - 1, loop(M).
                loop(0).
                """, "long.pl");

        assertThat(first("numlist(1, 100000, _L), maplist(succ, _L, _M), copy_term(_M, _M), size(_M, N), loop(1300000)")
                        .get("N")
                        .asLong())
                .isEqualTo(100_000);
    }

    @Test
    void everyFaultOfAFileIsNamedWithItsLineAndTheRestIsLoaded() {
        String text = """
                good(1).
                bad(a b).
                good(2).
                :- lenght([], _).
                length(a, b).
                curly(\u2018a\u2019).
                a = b = c.
                good(3).
                unfinished(X) :- good(X)
                """;

        assertThatThrownBy(() -> prolog.consult(text, "f.pl")).hasMessage("""
                f.pl:2: syntax error: expected a comma or ), but found "b"
                f.pl:4: existence error: unknown procedure lenght/2; did you mean "length"?
                f.pl:5: permission error: cannot modify the static procedure length/2
                f.pl:6: syntax error: the character "\u2018" is not allowed here; use straight quotes
                f.pl:7: syntax error: the operator = clashes with the one before it; add brackets
                f.pl:9: syntax error: expected an operator, a comma or a full stop, but found the end of the text""");
        assertThat(prolog.query("good(X)")).hasSize(3);
    }

    @Test
    void aFileReadsHoweverItWasSavedAndConsultingItAgainReplacesIt() throws IOException {
        Path file = Files.writeString(folder.resolve("p.pl"), "p(1).\r\n\u00a0p(2).\r\n", StandardCharsets.UTF_16);
        assertThat(prolog.consult(file).query("p(X)")).hasSize(2);

        Files.writeString(file, "\ufeffp(3).");
        assertThat(prolog.consult(file).query("p(X)")).map(Answer::toString).containsExactly("X = 3");
    }

    @Test
    void theModelsCountWhatIsKnownOfTheirPuzzles() {
        Function<String, Prolog> model =
                name -> Grids.DEFAULT.prolog(text -> {}, text -> {}).consult(Path.of("rules/models/" + name + ".pl"));

        assertThat(model.apply("sudoku").query("model(sudoku(2, 2, _), Cells), label(Cells)"))
                .hasSize(288);
        assertThat(model.apply("queens").query("model(queens(8), Qs), labeling([ff], Qs)"))
                .hasSize(92);
        assertThat(model.apply("colouring").query("model(colouring(5, [1-2,2-3,3-4,4-5,5-1], 3), Cs), label(Cs)"))
                .as("2^5 - 2")
                .hasSize(30);
    }

    @Test
    void flowLabelingLosesNoSolutionAndStartsWithTheLikeliestMove() {
        prolog.consult(Path.of("rules/models/sudoku.pl"));

        assertThat(prolog.query("model(sudoku(2, 2, _), Cells), labeling([flow], Cells)")
                        .map(PrologTest::cells))
                .hasSize(288)
                .doesNotHaveDuplicates();
        assertThat(cells(first("model(sudoku(3, 3, " + rows(Grids.HARD) + "), Cells), labeling([flow], Cells)")))
                .isEqualTo(new Oracle(Shape.CLASSIC)
                        .solutions(parse(Grids.HARD), 1)
                        .get(0));
        // Y and Z crowd 1 and 2, so the flow sends X to 3, where first-fail would take 1.
        assertThat(first("X in 1 \\/ 3, [Y, Z] ins 1..2 \\/ 4, all_different([X, Y, Z]), labeling([flow], [X, Y, Z])")
                        .get("X")
                        .asLong())
                .isEqualTo(3);
    }

    @Test
    void prologCallsTheRulesWhichNarrowItsDomains() {
        Answer stuck = first("_Rows = " + rows(Grids.HARD) + ", sudoku_deduce(_Rows, Steps), _Rows = [[_, Cell|_]|_]");
        Answer solved =
                first("_Rows = " + rows(Grids.SMALL) + ", sudoku_deduce(sudoku(2, 2, _Rows), _), append(_Rows, Cells)");

        assertThat(stuck.goals().get(0))
                .startsWith(
                        "Steps = [step('hidden-single', [candidate(8, 3, 1)], [], \"In box 7, 1 fits in only one cell, so r8c3 is 1.\"), step(");
        assertThat(stuck.get("Cell")).isEqualTo(new Value.Unbound("Cell", Optional.of("2\\/5..6\\/8")));
        assertThat(cells(solved)).isEqualTo(Grids.digits("1243342143122134"));
        assertThat(prolog.run("R = " + rows(Grids.SMALL) + ", sudoku_steps(R, [_, _|_]), \\+ ground(R)"))
                .isTrue();
        assertThat(prolog.run("R = " + rows(Grids.SMALL) + ", R = [[_, X|_]|_], X #\\= 2, sudoku_deduce(R, _)"))
                .isFalse();
        assertThatThrownBy(() -> prolog.run("sudoku_steps(" + rows(Grids.SMALL).replace('_', '0') + ", _)"))
                .hasMessageContaining("expected digit_or_variable, found 0");
        assertThatThrownBy(() -> prolog.run("sudoku_deduce([[1]], _)")).hasMessageContaining("expected sudoku_grid");
    }

    @Test
    void prologCallsDancingLinksOnItsDomains() {
        String empty = "_R = " + rows(".".repeat(16)) + ", append(_R, Cells), Cells = [_X|_], _X #> 2, ";

        assertThat(prolog.query(empty + "sudoku_dlx(_R)").map(PrologTest::cells))
                .hasSize(144)
                .doesNotHaveDuplicates()
                .allMatch(grid -> grid.get(0) > 2);
        assertThat(first(empty + "sudoku_count(_R, 1000, N)").get("N").asLong()).isEqualTo(144);
        assertThat(prolog.run("length(R, 9), maplist(same_length(R), R), sudoku_dlx(R)"))
                .as("the first of very many")
                .isTrue();
    }

    @Test
    void aPuzzleThatIsReadBringsItsCluesToTheModel() {
        prolog.consult(Path.of("rules/models/sudoku.pl"));
        String read = "sudoku_read(\"clue thermo: r1c1..r1c4\\n................\", _Grid), ";

        // The first row is one of 24 that are alike, in the 288 grids.
        assertThat(prolog.query(read + "model(_Grid, Cells), label(Cells)").map(PrologTest::cells))
                .hasSize(12)
                .allMatch(grid -> grid.subList(0, 4).equals(List.of(1, 2, 3, 4)));
        assertThat(prolog.run("catch(sudoku_read('no grid', _), error(syntax_error(_), _), true)"))
                .isTrue();
    }

    @Test
    void theEngineAddsWhatTheConstraintRulesRequire() {
        Puzzle.Builder jigsaw = Puzzle.builder(new Shape(2, 2)).give(1, 1, 1).give(2, 2, 1);
        IntStream.range(0, 4)
                .forEach(row -> jigsaw.clue(new Puzzle.ExtraClue(
                        "region", List.of(4 * row, 4 * row + 1, 4 * row + 2, 4 * row + 3), row + 1)));
        Map<String, Puzzle> puzzles = Map.of(
                "anti-knight",
                parse("123456" + ".".repeat(30)),
                "region",
                jigsaw.build(),
                "cage",
                Puzzle.builder(new Shape(2, 2))
                        .clue(new Puzzle.ExtraClue("cage", List.of(0, 1), 7))
                        .build());

        // Each solution is verified against the constraints before it is returned.
        puzzles.forEach((variant, puzzle) -> {
            Pencilmark.Builder builder = Pencilmark.builder().variants(variant);
            assertThat(builder.engine(Engine.PROLOG).build().solve(puzzle).status())
                    .as(variant)
                    .isEqualTo(Status.MULTIPLE);
        });
    }

    @Test
    void aUsersModelIsUsedButNotTrusted() throws IOException {
        String right = Files.readString(Path.of("rules/models/sudoku.pl"));
        Path file = folder.resolve("mine.pl");
        Pencilmark.Builder builder = Pencilmark.builder().engine(Engine.PROLOG).model(file);
        Map<String, String> faults = Map.of(
                right.replace("[Rows, Columns|BoxesByBand]", "[Rows]"),
                "the model admits a grid in which",
                right.replace("Cells ins 1..Side,", "Cells ins 1..Side, Cells = [_, 3|_],"),
                "the model rules out a solution",
                right.replace("transpose(Rows", "transposed(Rows"),
                "unknown procedure transposed/2",
                "sudoku(_).",
                "a model must define model(");

        Files.writeString(file, right.replace("all_distinct", "all_different"));
        assertThat(builder.build().solve(parse(Grids.SMALL)).solution()).contains(Grids.digits("1243342143122134"));
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            Files.writeString(file, fault.getKey());
            assertThatThrownBy(() -> builder.build().solve(parse(Grids.SMALL)))
                    .hasMessageStartingWith(file.toString())
                    .hasMessageContaining(fault.getValue());
        }
    }
}
