package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KindsCommandsTest {
    private static JsonNode explained(String puzzle) throws IOException {
        return Call.of("solve --explain --json -", puzzle).json().get(0);
    }

    @Test
    void eachKindNamesItsOwnThingsInJson() throws IOException {
        JsonNode loop = explained("2x1t0:33");
        assertThat(loop.get("kind").asText()).isEqualTo("slitherlink");
        assertThat(loop.get("solution")).hasToString("[1,1]");
        assertThat(loop.get("edges"))
                .map(JsonNode::asText)
                .containsExactly("h1c1", "h1c2", "r1v1", "r1v3", "h2c1", "h2c2");
        assertThat(loop.at("/steps/0/place/0")).hasToString("{\"edge\":\"h1c1\",\"drawn\":true}");

        JsonNode picture = explained("2x2:2/1/2/1");
        assertThat(picture.get("solution")).hasToString("[1,1,1,0]");
        assertThat(picture.at("/steps/0/place/0")).hasToString("{\"row\":1,\"column\":1,\"filled\":true}");

        assertThat(explained("queens 4\n.Q..\n....\n....\n....").at("/steps/0/place/0"))
                .hasToString("{\"row\":2,\"column\":4}");
        assertThat(explained("colouring 2\ncolours 2\nedges 1-2\nvertices 1 .").at("/steps/0/place/0"))
                .hasToString("{\"vertex\":2,\"colour\":2}");
    }

    @Test
    void aGraphSaysWhetherItsColoursAreTheFewestAndWarnsOfALoop() throws IOException {
        Call call = Call.of("solve --json -", "p edge 3 3\ne 1 2\ne 2 3\ne 3 3\n");

        assertThat(call.status()).isZero();
        assertThat(call.err())
                .isEqualToIgnoringNewLines("stdin:4: warning: the edge from vertex 3 to itself is ignored");
        assertThat(call.out())
                .contains(
                        "\"status\":\"found\"", ",\"warnings\":[\"stdin:4: warning: ", "\"colours\":2,\"proved\":true");
        assertThat(Call.of("count --json --colours 3 puzzles/colouring/petersen.col")
                        .json()
                        .get(0)
                        .get("count")
                        .asInt())
                .isEqualTo(120);
        assertThat(Call.of("solve --colours 2 puzzles/colouring/petersen.col").status())
                .isOne();
    }

    @Test
    void eachKindIsDrawnInTheTerminal() {
        assertThat(Call.of("solve 2x1t0:33").out()).contains("""
                     v1  v2  v3
                       c1  c2
                h1   +---+---+
                r1   | 3   3 |
                h2   +---+---+
                """);
        assertThat(Call.of("solve 2x2:2/1/2/1").out()).contains("""
                      2 1
                    +----+
                  1 |####| 2
                  2 |##  | 1
                    +----+
                """.replace('#', '\u2588'));
        assertThat(Call.of("solve -", "queens 4\n.Q..\n....\n....\n....").out())
                .contains("  2  . . . Q\n  3  Q . . .\n");
        assertThat(Call.of("solve -", "colouring 3\ncolours 2\nedges 1-2 2-3\nvertices 1 . .")
                        .out())
                .contains("colour 1:  v1 v3\ncolour 2:  v2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nonogram", "slitherlink", "queens", "colouring"})
    void aNewRuleForAKindPassesItsExamples(String kind, @TempDir Path folder) throws IOException {
        assertThat(Call.of("rules new --kind " + kind + " " + folder.resolve("mine"))
                        .status())
                .isZero();
        assertThat(Files.readString(folder.resolve("mine.drl"))).contains("rule \"Mine", "@kind(\"" + kind);
        assertThat(Call.of("rules test " + folder).status()).isZero();
    }

    @Test
    void anUnderConstrainedPictureIsCalledSo() {
        assertThat(Call.of("solve 2x2:1/1/1/1").out()).contains("under-constrained");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nonogram --size 7x4", "slitherlink --size 4x6", "queens", "colouring"})
    void whatIsGeneratedReadsBackWithOneSolution(String kind) throws IOException {
        String puzzles = Call.of("generate --count 3 --seed 1 --kind " + kind).out();

        assertThat(Call.of("count --json -", puzzles).json())
                .hasSize(3)
                .allMatch(line -> line.get("count").asInt() == 1
                        && kind.startsWith(line.get("kind").asText()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nonogram", "slitherlink", "queens", "colouring"})
    void everySampleIsSolved(String kind) throws IOException {
        try (Stream<Path> samples = Files.list(Path.of("puzzles", kind))) {
            assertThat(samples.toList())
                    .isNotEmpty()
                    .allMatch(sample -> Call.of("solve " + sample).status() == 0);
        }
    }
}
