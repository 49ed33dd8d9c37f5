package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pencilmark.Json;
import org.pencilmark.testing.Grids;

class VerifyCommandTest {
    private static final String OLD = "src/test/resources/saved/release-0.1.0";

    private final Call solved = Call.of("solve --explain --json " + Grids.SMALL);

    @Test
    void whatSolveSavedIsAccepted() {
        assertThat(Call.of("verify -", solved.out()))
                .isEqualTo(new Call(0, "stdin:1: accepted; its 12 steps follow, and the solution is right\n", ""));
    }

    @Test
    void whatSolvePrintsMeetsTheSchema() {
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Json.schema())
                        .validate(solved.out(), InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void aRefusalNamesTheSolveTheStepAndWhyAndTheBatchGoesOn() throws IOException {
        JsonNode forged = solved.json().get(0);
        ArrayNode steps = (ArrayNode) forged.get("steps");
        steps.insert(1, steps.get(0));

        Call call = Call.of("verify -", forged + "\n\n" + solved.out());

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out())
                .containsPattern("^stdin:1: refused at step 2 \\(hidden-single\\): it names \\(.\\)r.c., which is no")
                .contains("\nstdin:3: accepted");
    }

    @Test
    void aLineThatIsNoSolveIsInvalidAndTheBatchGoesOn() throws IOException {
        String unexplained = Call.of("solve --json " + Grids.SMALL).out();

        Call call = Call.of("verify --json - missing.jsonl", "{\"steps\": [\n" + unexplained + solved.out());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.json())
                .extracting(line -> line.get("status").asText())
                .containsExactly("invalid", "invalid", "accepted", "invalid");
        assertThat(call.err())
                .contains("stdin:1: this is not JSON", "write it with solve --explain --json", "missing.jsonl");
        assertThat(Call.of("verify -", "\n").status()).isEqualTo(2);
    }

    @Test
    void aSolveInAnotherLanguageIsAcceptedToo() {
        String saved =
                Call.of("solve --explain --json --language de " + Grids.SMALL).out();

        assertThat(Call.of("verify -", saved).status()).isZero();
    }

    @Test
    void aSolveThatIsSpreadOverManyLinesGetsOneError() throws IOException {
        assertThat(Call.of("verify -", solved.json().get(0).toPrettyString()))
                .isEqualTo(new Call(2, "", "stdin: write each solve on one line, as jq -c does\n"));
    }

    @Test
    void aVariantThatWasOnIsSavedWithThePuzzle() {
        String saved = Call.of("solve --explain --json --variant diagonal 123.........4...")
                .out();

        assertThat(saved).contains("\"clues\":[{\"name\":\"diagonal\"");
        assertThat(Call.of("verify -", saved).status()).isZero();
    }

    @Test
    void aSolveOfTheReleaseIsCheckedAgainstThePuzzleThatIsGiven() throws IOException {
        Call call = Call.of("verify --json --puzzle " + OLD + ".txt " + OLD + ".jsonl");
        List<JsonNode> lines = call.json();

        assertThat(call.status()).isZero();
        assertThat(lines).extracting(line -> line.has("beyondEvidence")).containsExactly(false, true, true);
        assertThat(Call.of("verify " + OLD + ".jsonl").err())
                .contains(":1: this solve does not carry its puzzle; give --puzzle");
        assertThat(Call.of("verify --puzzle ................ " + OLD + ".jsonl").out())
                .contains(":1: refused at step 1");
    }
}
