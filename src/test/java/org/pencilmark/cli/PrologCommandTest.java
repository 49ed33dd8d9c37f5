package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class PrologCommandTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "model(queens(4), Qs), label(Qs), print(Qs)|0|[2,4,1,3]|''",
                "?- write(a), halt(7).|7|a|''",
                "model(queens(3), Qs), label(Qs)|1|''|failed",
                "repeat, fail|1|''|the time ran out",
                "write(a), model(x)|2|a|unknown procedure model/1; there is model/2",
                "X is foo + 1|2|''|(is)/2: type error: expected evaluable, found foo/0",
                "foo(|2|''|syntax error in the goal",
                "throw(up)|2|''|uncaught exception up"
            })
    void aGoalGivesTheDocumentedStatus(String goal, int status, String out, String err) {
        Call call = Call.of(
                "",
                false,
                "prolog",
                "rules/models/queens.pl",
                "--timeout",
                goal.startsWith("repeat") ? "1" : "100",
                "-g",
                goal);

        assertThat(call.out()).isEqualTo(out);
        assertThat(call.err()).contains(err).doesNotContain("Exception");
        assertThat(call.status()).isEqualTo(status);
    }

    @Test
    void aFileWithAnErrorKeepsTheGoalFromRunning(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.pl"), "main :- write(ran).\noops(.\n");
        Call call = Call.of("", false, "prolog", file.toString(), "-g", "main");

        assertThat(call)
                .isEqualTo(new Call(
                        2,
                        "",
                        file + ":2: syntax error: expected a term, but found a full stop" + System.lineSeparator()));
    }

    @Test
    void aGoalReadsStandardInput() {
        String goal = "read(T), skip(10), read_line_to_string(user_input, L), get_char(C), print(T-L-C)";

        assertThat(Call.of("f(x).\nsecond line\n", false, "prolog", "-g", goal))
                .isEqualTo(new Call(0, "f(x)-\"second line\"-end_of_file", ""));
    }

    @Test
    void aQueryAtTheTopLevelReadsTheLinesAfterIt() {
        assertThat(Call.of("read(X).\nanswer.\nY = 1.\n", false, "prolog").out())
                .isEqualTo("X = answer.\n\nY = 1.\n\n");
    }

    @ParameterizedTest
    @CsvSource({"true,0", "fail,1", "throw(up),2", "halt(3),3"})
    void aFileThatIsLeftOpenIsSavedHoweverTheCommandEnds(String ending, int status, @TempDir Path folder) {
        Path file = folder.resolve("out.txt");
        String goal = "tell('" + file.toString().replace('\\', '/') + "'), write(kept), " + ending;

        assertThat(Call.of("", false, "prolog", "-g", goal).status()).isEqualTo(status);
        assertThat(file).hasContent("kept");
    }

    @Test
    void aScriptsMainGetsItsArgumentsAndEndsTheRun(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.pl"),
                "#!/usr/bin/env swipl\n:- initialization(main, main).\nmain(Argv) :- print(Argv).\n");

        assertThat(Call.of("write(never).", false, "prolog", file.toString())).isEqualTo(new Call(0, "[]", ""));
    }

    @Test
    void theTopLevelGivesAnswersForAsLongAsItIsAskedAndSurvivesErrors() {
        Call call = Call.of("prolog", """
                member(X, [a, b, c]).
                ;
                X in 1..5,
                   X #> 2.
                nothing.
                between(1, 2, X), X > 2.
                member(X, [a, b]), write(X).
                ;
                halt.
                write(never).
                """);

        assertThat(call.out()).isEqualTo("""
                X = a ;
                X = b .

                X in 3..5.


                false.

                a
                X = a ;
                b
                X = b.

                """);
        assertThat(call.err()).contains("unknown procedure nothing/0");
        assertThat(call.status()).isZero();
    }
}
