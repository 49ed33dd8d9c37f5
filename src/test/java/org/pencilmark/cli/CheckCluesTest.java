package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code rules check} on puzzles with clues, which it sets from the examples of their constraints. */
@Timeout(120)
class CheckCluesTest {
    private static final String SMALL = " --size 6 --json --positions ";
    private static final String CLUE = """
            import org.pencilmark.facts.*;

            rule "The first digit is the sum of the others" @constraint("total")
            when $total : Clue(name == "total", $line : line)
            then
                $total.needs($line.size() > 1, "two cells or more");
                insert(Require.equalSums($total, $line.first(), $line.rest()));
            end
            """;

    /** True of the example, but not of a line of two cells, whose digits are equal. */
    private static final String TECHNIQUE = """
            import org.pencilmark.facts.*;

            rule "No One" @cost(1.1) @clue("total")
            when
                $total : Clue(name == "total")
                $first : Cell(open, has(1)) from $total.line.first
            then insert(new Deduction(kcontext).remove(1, $first).because("It is a sum").show("pattern", $first)); end
            """;

    @TempDir
    Path folder;

    private void addClue() throws IOException {
        Files.writeString(folder.resolve("total.drl"), CLUE);
        Files.writeString(
                folder.resolve("total.examples"),
                "example: Three\nclue total: r1c1 r2c2 r3c3\n................\nsolutions: 1\n");
    }

    @Test
    void aUsersClueIsCheckedByTheGeneralTechniquesWhateverTheThreads() throws IOException {
        addClue();
        String check = "rules check total --rules " + folder + " --only singles,clues" + SMALL + "200 --threads ";
        Call call = Call.of(check + 1);

        assertThat(call.status()).as(call.err()).isZero();
        assertThat(call.json()).singleElement().satisfies(verdict -> {
            assertThat(verdict.get("technique").asText()).isEqualTo("total");
            assertThat(verdict.at("/remarks/0").asText()).contains("clue-options");
        });
        assertThat(Call.of(check + 3)).isEqualTo(call);
    }

    @Test
    void aTechniqueThatHoldsOnlyForTheCluesOfItsExamplesIsFoundOut() throws IOException {
        addClue();
        Files.writeString(folder.resolve("no-one.drl"), TECHNIQUE);
        JsonNode verdict = null;
        for (String target : List.of("total", "no-one")) {
            Call call = Call.of("rules check " + target + " --only singles,no-one --rules " + folder + SMALL + 3000);
            verdict = call.json().get(0);

            assertThat(call.status()).as(call.out() + call.err()).isEqualTo(1);
            assertThat(verdict.get("technique").asText()).isEqualTo("no-one");
            assertThat(verdict.get("status").asText()).isEqualTo("unsound");
        }
        Files.writeString(
                folder.resolve("no-one.examples"), verdict.get("counterexample").asText());
        assertThat(Call.of("rules test no-one --rules " + folder).out()).contains("FAIL", "unsound: it removes 1");
    }

    @Test
    void aClueWithNoExampleToCopyIsToldSo() throws IOException {
        Files.writeString(folder.resolve("total.drl"), CLUE);
        Call call = Call.of("rules check " + folder);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("no 9x9 puzzle could be set with \"total\"; give its rule file an example");
    }

    @Test
    @Tag("slow")
    void builtInCluesOfEveryShapeGiveNoFalseStep() throws IOException {
        Call call = Call.of("rules check arrow skyscraper-clue kenken-product clone region no-other-xv" + SMALL + 100);

        assertThat(call.json())
                .as(call.out())
                .hasSize(6)
                .allMatch(verdict -> verdict.get("status").asText().equals("sound"));
    }
}
