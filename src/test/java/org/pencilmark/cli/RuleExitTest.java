package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.testing.Grids;

class RuleExitTest {
    private static final String RULE = """
            import org.pencilmark.facts.*;

            function boolean leave() { System.exit(4); return true; }

            rule "Quitter"
                @cost(0.1)
            when
                $a : Cell(%s)
            then
                %s
                insert(new Deduction(kcontext).remove($a.candidates()).because("no").show("pattern", $a));
            end
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "count > 0|System.exit(0);|System.exit(0)",
                "count > 0|Runtime.getRuntime().exit(1);|Runtime.exit(1)",
                "count > 0|Runtime.getRuntime().halt(2);|Runtime.halt(2)",
                "count > 0|java.util.stream.IntStream.of(3).forEach(Runtime.getRuntime()::halt);|Runtime.halt(3)",
                "count > 0, leave()|;|System.exit(4)"
            })
    void aRuleThatExitsFailsByNameAndThePuzzleIsStillSolved(
            String condition, String statement, String called, @TempDir Path folder) throws IOException {
        Path rule = Files.writeString(folder.resolve("quitter.drl"), RULE.formatted(condition, statement));

        Call call = Call.of("solve --json --rules " + rule + " " + Grids.SMALL);

        assertThat(call.err()).contains("Quitter", "quitter.drl:5", "it called " + called);
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json().get(0).get("status").asText()).isEqualTo("solved");
    }
}
