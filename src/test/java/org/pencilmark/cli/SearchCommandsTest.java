package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.Format;
import org.pencilmark.testing.Grids;
import org.w3c.dom.Document;

@Timeout(120)
class SearchCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"dlx", "flow", "sat", "backtrack", "algorithm-x"})
    void aResultNamesTheEngineThatFinished(String engine) throws IOException {
        JsonNode result = Call.of("solve --json --engine " + engine + " " + Grids.HARD)
                .json()
                .get(0);

        assertThat(result.get("status").asText()).isEqualTo("solved");
        assertThat(result.get("finishedBy").asText()).isEqualTo(engine);
    }

    @Test
    void rankListsMovesBestFirst() throws IOException {
        assertThat(Call.of("rank --json " + Grids.SMALL).json().get(0).at("/moves/0"))
                .hasToString("{\"row\":1,\"column\":2,\"digit\":2,\"score\":1.0}");
        assertThat(Call.of("rank " + Grids.SMALL).out()).contains("20 moves, best first\n   1.0000  (2)r1c2\n");
        assertThat(Call.of("rank 11..............").status()).isOne();
    }

    @Test
    void coverPrintsASolutionAndTheCount() throws IOException {
        String problem = "a b\na\nb\nb a\n";

        assertThat(Call.of("cover -", problem)).isEqualTo(new Call(0, "stdin: 2 solutions; here is one\na\nb\n", ""));
        assertThat(Call.of("cover -", "a b\na\n")).isEqualTo(new Call(1, "stdin: 0 solutions\n", ""));
        assertThat(Call.of("cover --json -", problem).json().get(0).get("solution"))
                .hasToString("[[\"a\"],[\"b\"]]");
        assertThat(Call.of("cover --json -", "a\nb").json().get(0).get("status").asText())
                .isEqualTo("invalid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size 4 --count 16", "--size 6 --count 36", "--size 12 --count 12", "--count 9"})
    void whatIsGeneratedDoesNotDependOnTheThreadsAndReadsBack(String order) throws IOException {
        Call made = Call.of("generate --seed 3 --threads 1 " + order);

        assertThat(Call.of("generate --seed 3 --threads 3 " + order)).isEqualTo(made);
        assertThat(Call.of("solve --engine dlx --json -", made.out()).json())
                .hasSize(Integer.parseInt(order.replaceAll(".* ", "")))
                .allMatch(result -> result.get("status").asText().equals("solved"));
    }

    @Test
    void withoutASeedEachCallMakesANewPuzzle() {
        assertThat(Call.of("generate").out())
                .hasSize(82)
                .isNotEqualTo(Call.of("generate").out());
    }

    @Test
    void anUnmetOrderIsReportedOnce() {
        Call call = Call.of("generate --count 1000 --size 4 --needs jellyfish --tries 3");

        assertThat(call.status()).isOne();
        assertThat(call.out()).isEmpty();
        assertThat(call.err().lines()).singleElement().asString().contains("3 tries");
    }

    @Test
    void benchPrintsARowForEachEngineAndPlotsFileNamesAsText() throws Exception {
        Path puzzles = Files.write(folder.resolve("a&b.sdm"), List.of(Grids.HARD, Grids.SMALL));
        Path plot = folder.resolve("plot.svg");
        Call call = Call.of(
                "",
                false,
                "bench",
                "--warm-up",
                "0",
                "--timeout",
                "60",
                "--engines",
                "dlx,flow-none",
                "--svg",
                plot.toString(),
                puzzles.toString());
        Document svg =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(plot.toFile());

        assertThat(call.out()).containsPattern("dlx +2/2 ").containsPattern("flow-none +2/2 ");
        assertThat(svg.getElementsByTagName("circle").getLength()).isEqualTo(2);
        assertThat(svg.getDocumentElement().getTextContent()).contains("a&b.sdm");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a&b.sdm", "plot.svg");
    }

    @Test
    void benchMarksATimeThatIsOnlyALowerBound() throws IOException {
        StringBuilder endless = new StringBuilder();
        Grids.DEFAULT.export(Stream.of(Grids.endless()), Format.MARKS_LINE, endless);
        Path puzzles = Files.writeString(folder.resolve("endless.txt"), endless);

        assertThat(Call.of(
                                "",
                                false,
                                "bench",
                                "--warm-up",
                                "0",
                                "--timeout",
                                "0.05",
                                "--engines",
                                "dlx",
                                puzzles.toString())
                        .out())
                .containsPattern("dlx +0/1 +[\\d.]+ +>\\d");
    }
}
