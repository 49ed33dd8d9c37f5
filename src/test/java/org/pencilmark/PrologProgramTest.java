package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pencilmark.testing.Grids.parse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Status;
import org.pencilmark.testing.Grids;

/** Modules, tabling and loading, where SWI-Prolog is no oracle. */
@Timeout(120)
class PrologProgramTest {
    private static final int NO_PATH = 1000;

    private final StringBuilder warnings = new StringBuilder();
    private final Prolog prolog = Grids.DEFAULT.prolog(text -> {}, warnings::append);

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aPrivatePredicateIsFoundFromOutsideUnlessTwoModulesHaveItsName() throws IOException {
        file("left.pl", ":- module(left, [stock/1]). :- dynamic item/1. only(left). both(left). stock(X) :- item(X).");
        file("right.pl", ":- module(right, []). both(right).");
        prolog.consult(file("main.pl", ":- use_module(left), use_module(right)."));

        assertThat(prolog.run("only(left), assertz(item(1)), stock(1), right:only(left)"))
                .isTrue();
        assertThatThrownBy(() -> prolog.run("both(_)")).hasMessageContaining("unknown procedure both/1");
    }

    @Test
    void aClashBetweenFilesIsAWarningThatNamesBoth() throws IOException {
        file("left.pl", ":- module(left, [p/1]). p(left).");
        file("right.pl", ":- module(right, [p/1]). p(right).");
        prolog.consult(file("one.pl", ":- use_module(left), use_module(right).\nq(1)."));
        prolog.consult(file("two.pl", "q(2)."));
        prolog.consult("q(3).", "text");

        assertThat(prolog.query("p(X) ; q(X)")).map(Answer::toString).containsExactly("X = left", "X = 2", "X = 3");
        assertThat(warnings)
                .contains("one.pl:1: warning: right:p/1 is not imported, since left:p/1 has been")
                .contains("two.pl:1: warning: this replaces q/1 of ", "one.pl; to add to it, declare it multifile");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    :- table p/1 as incremental.                 | table_option is not supported: incremental
                    :- table p(most).                            | expected tabled_mode, found most
                    :- set_prolog_flag(prefer_rationals, true).  | prefer_rationals is not supported
                    :- meta_predicate p(goal).                   | expected meta_argument_specifier
                    :- initialization(true, sometime).           | found sometime
                    p(1) => true. p(2).                          | cannot define procedure p/1
                    (a :- b) :- c.                               | cannot modify the static procedure (:-)/2
                    :- begin_tests(t). test(a, sure) :- true.    | expected test_option, found sure
                    :- end_tests(t).                             | unknown open_unit t
                    :- use_module(nowhere/near).                 | unknown source_sink nowhere/near
                    """)
    void whatIsReadButNotUnderstoodIsAnErrorAtLoad(String text, String cause) {
        assertThatThrownBy(() -> prolog.consult(text, "f.pl"))
                .hasMessageStartingWith("f.pl:1: ")
                .hasMessageContaining(cause);
    }

    @Test
    void tablingSaysWhatItCannotDo() {
        prolog.consult("""
                :- table p/1, win/0, total(sum).
                p(X) :- X #> 0.
                win :- tnot(win).
                total(N) :- total(N).
                total(1).
                """, "f.pl");

        assertThatThrownBy(() -> prolog.run("X in 1..3, p(X)"))
                .hasMessageContaining("tabling cannot take a constrained");
        assertThatThrownBy(() -> prolog.run("p(_)")).hasMessageContaining("tabling cannot take a constrained");
        assertThatThrownBy(() -> prolog.run("win")).hasMessageContaining("recursion through tnot");
        assertThatThrownBy(() -> prolog.run("total(_)")).hasMessageContaining("sum is not supported");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "far(X, Z, A), edge(Z, Y, B)",
                "edge(X, Z, A), far(Z, Y, B)",
                "far(X, Z, A), far(Z, Y, B)",
                "edge(X, Z, A), also(Z, Y, B)"
            })
    void tabledShortestPathsAreThoseOfFloydAndWarshall(String step) {
        prolog.consult(
                ":- dynamic edge/3. :- table far(_, _, min), also(_, _, min). also(X, Y, D) :- far(X, Y, D)."
                        + " far(X, Y, D) :- " + step + ", D is A + B. far(X, Y, D) :- edge(X, Y, D).",
                "far.pl");
        Random random = new Random(1);
        for (int graph = 0; graph < 40; graph++) {
            int[][] distance = new int[2 + random.nextInt(9)][];
            prolog.run("retractall(edge(_, _, _)), abolish_all_tables");
            Arrays.setAll(distance, from -> edges(from, distance.length, random));
            floydWarshall(distance);
            for (int from = 0; from < distance.length; from++) {
                int[] found = new int[distance.length];
                Arrays.fill(found, NO_PATH);
                prolog.query("far(" + from + ", Y, D)")
                        .forEach(answer -> found[(int) answer.get("Y").asLong()] =
                                (int) answer.get("D").asLong());

                assertThat(found).containsExactly(distance[from]);
            }
        }
    }

    private int[] edges(int from, int vertices, Random random) {
        int[] lengths = new int[vertices];
        for (int to = 0; to < vertices; to++) {
            lengths[to] = random.nextInt(vertices) < 2 ? 1 + random.nextInt(9) : NO_PATH;
            if (lengths[to] < NO_PATH) {
                prolog.run("assertz(edge(%d, %d, %d))".formatted(from, to, lengths[to]));
            }
        }
        return lengths;
    }

    private static void floydWarshall(int[][] distance) {
        for (int via = 0; via < distance.length; via++) {
            for (int[] row : distance) {
                for (int to = 0; to < row.length; to++) {
                    row[to] = Math.min(row[to], row[via] + distance[via][to]);
                }
            }
        }
    }

    @Test
    void aModelThatLeavesATraceMeetsEachPuzzleAsIfItWereTheFirst() throws IOException {
        String model = Files.readString(Path.of("rules/models/sudoku.pl")).replace("\nmodel(", "\nplain(")
                + ":- dynamic used/0. model(Puzzle, Cells) :- \\+ used, assertz(used), plain(Puzzle, Cells).";
        Pencilmark once = Pencilmark.builder()
                .engine(Engine.PROLOG)
                .model(file("once.pl", model))
                .build();
        Pencilmark reused = Pencilmark.builder().engine(Engine.PROLOG).build();
        long guesses = reused.solve(parse(Grids.HARD)).guesses();

        for (int i = 0; i < 2; i++) {
            assertThat(once.solve(parse(Grids.SMALL)).status()).isEqualTo(Status.SOLVED);
            assertThat(reused.solve(parse(Grids.HARD)).guesses()).isEqualTo(guesses);
        }
    }
}
