package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Words;
import org.pencilmark.solve.DlxRecorder;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Http;

class ApiTest {
    private static final Map<String, String> SMALL = Map.of("puzzle", Grids.SMALL);

    private static Server server;
    private static Http http;

    @BeforeAll
    static void start() {
        server = Http.serve();
        http = new Http(server.address());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            solve    | ''                                   | expected a JSON object
            solve    | {"puzzle": "1..                      | not the JSON of a request, at line 1
            solve    | {} {}                                | more follows
            solve    | {"seed": 1, "seed": 2}               | Duplicate field
            solve    | {"only": [[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]} | nesting depth
            solve    | {}                                   | "puzzle" is missing
            solve    | {"puzzle": 7}                        | "puzzle" takes a string, not 7
            solve    | {"puzzle": "puzzles/easy.sdk"}       | puzzle:
            solve    | {PUZZLE, "explane": true}            | did you mean "explain"?
            solve    | {PUZZLE, "rules": "my.drl"}          | unknown field "rules"
            solve    | {PUZZLE, "only": "xwing"}            | did you mean "x-wing"?
            solve    | {PUZZLE, "engine": "fast"}           | "engine" takes rules, dlx
            solve    | {PUZZLE, "timeout": 61}              | at most 60 seconds
            solve    | {PUZZLE, "seed": 1.5}                | "seed" takes a whole number
            solve    | {"puzzle": "1.....2..3.....4\\n1.....2..3.....4"} | a second puzzle starts here
            hint     | {PUZZLE, "language": "xx"}           | the languages are de and en
            hint     | {PUZZLE, "level": 4}                 | from 1 to 3, not 4
            generate | {"size": 7}                          | boxes can divide
            """)
    void aWrongRequestIsToldWhatIsWrong(String command, String body, String error) {
        Http.Reply reply = http.post("/api/" + command, body.replace("PUZZLE", "\"puzzle\": \"" + Grids.SMALL + "\""));

        assertThat(reply.code()).isEqualTo(400);
        assertThat(reply.json().get("status").asText()).isEqualTo("invalid");
        assertThat(reply.error()).contains(error);
    }

    @Test
    void eachRequestHasItsOwnLanguage() {
        Map<String, Object> german = Map.of("puzzle", "123.............", "level", 1, "language", "de");
        Map<String, Object> english = Map.of("puzzle", "123.............", "level", 1);

        assertThat(http.post("/api/hint", german).json().get("hint").asText()).isEqualTo("Sieh dir Zeile 1 an.");
        assertThat(http.post("/api/hint", english).json().get("hint").asText()).isEqualTo("Look at row 1.");
    }

    @Test
    void anOrderThatCannotBeMetIsInvalid() {
        Http.Reply reply =
                http.post("/api/generate", Map.of("needs", "x-wing", "practice", true, "grade", "diabolical"));

        assertThat(reply.code()).isEqualTo(400);
        assertThat(reply.error()).contains("a puzzle whose hardest step is \"x-wing\" is not diabolical");
    }

    @Test
    void anOrderThatIsNotMetSaysSo() {
        Http.Reply reply = http.post("/api/generate", Map.of("size", 4, "needs", "jellyfish", "tries", 2));

        assertThat(reply.code()).isEqualTo(422);
        assertThat(reply.json().get("status").asText()).isEqualTo("unmet");
    }

    @ParameterizedTest
    @CsvSource({
        "/api/solve,405",
        "/api/sovle,404",
        "/picture/Scene.class,404",
        "/models/../Pencilmark.class,404",
        "/%2e%2e/pom.xml,400"
    })
    void whatIsNotThereIsRefusedInJson(String path, int code) throws IOException {
        try (Socket socket = http.begin("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n")) {
            Http.Reply reply = Http.reply(socket);

            assertThat(reply.code()).isEqualTo(code);
            assertThat(reply.error()).isNotBlank();
        }
    }

    @Test
    void anExplainedSolveIsVerifiedAndAForgedOneRefused() {
        String solve = http.post("/api/solve", Map.of("puzzle", Grids.SMALL, "explain", true))
                .body();
        String forged = solve.replace("\"givens\":[1,", "\"givens\":[0,");

        assertThat(http.post("/api/verify", Map.of("solve", solve)).body()).contains("\"status\":\"accepted\"");
        assertThat(http.post("/api/verify", Map.of("solve", forged)).body())
                .contains("\"status\":\"refused\"", "\"step\":");
    }

    @Test
    void theDescriptionHasEveryCommandWithJustItsFields() {
        JsonNode description = http.get("/openapi.json").json();
        Map<String, ApiRoutes.Route> commands = new ApiRoutes(null).all();

        assertThat(description.get("paths")).hasSize(commands.size() + 1);
        commands.forEach((name, command) -> {
            List<String> fields = new ArrayList<>();
            for (JsonNode part : description.at(
                    "/paths/~1api~1" + name + "/post/requestBody/content/application~1json/schema/allOf")) {
                JsonNode schema = part.has("$ref")
                        ? description.at(part.get("$ref").asText().substring(1))
                        : part;
                schema.get("properties").fieldNames().forEachRemaining(fields::add);
            }
            assertThat(fields).containsExactlyInAnyOrderElementsOf(command.fields());
        });
    }

    @Test
    void thePageMayLoadOnlyItsOwnFiles() {
        Http.Reply page = http.get("/");

        assertThat(page.body()).contains("<title>Pencilmark</title>").doesNotContain("://");
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
    }

    @Test
    void anotherSitesNameOrPageIsRefused() throws IOException {
        try (Socket socket = http.begin("GET /health HTTP/1.1\r\nHost: localhost.invalid\r\n\r\n")) {
            assertThat(Http.reply(socket).code()).isEqualTo(403);
        }
        String token = "Bearer " + server.token().orElseThrow();

        assertThat(http.post("/api/solve", SMALL, "Origin", "http://localhost:1")
                        .code())
                .isEqualTo(403);
        assertThat(http.post("/page/code/stop", "{}", "Origin", "null", "Authorization", token)
                        .code())
                .isEqualTo(403);
        assertThat(http.post(
                                "/page/code/stop",
                                "{}",
                                "Origin",
                                server.address().replaceAll("/$", ""),
                                "Authorization",
                                token)
                        .code())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "why", "test", "check", "prolog", "stop"})
    void codeTakesTheToken(String task) {
        assertThat(http.post("/page/code/" + task, "{}").code()).isEqualTo(403);
        assertThat(http.post("/page/code/" + task, "{}", "Authorization", "Bearer guess")
                        .error())
                .contains("token");
    }

    @Test
    void aServerThatOthersCanReachRunsNoCode() {
        AccessControl open = new AccessControl("0.0.0.0", false);

        assertThat(open.token()).isEmpty();
        assertThat(open.whyCodeIsRefused(null))
                .hasValueSatisfying(why -> assertThat(why).contains("do not run"));
    }

    @ParameterizedTest
    @EnumSource
    void thePagesPositionAtTheEndOfThePathIsSolved(Kind kind) {
        String text = http.post("/api/generate", Map.of("kind", Words.spelling(kind), "size", 6, "seed", 1))
                .json()
                .get("puzzle")
                .asText();
        JsonNode start = http.post("/page/load", Map.of("puzzle", text)).json().get("position");

        JsonNode end = http.post("/page/path", start).json().get("end");

        assertThat(end.get("puzzle")).isEqualTo(start.get("puzzle"));
        assertThat(http.post("/page/hint", end).json().get("status").asText()).isIn("solved", "found");
        assertThat(http.post("/page/board", end).json().get("svg").asText())
                .doesNotContain("data-holds=\"0\"", "clash");
    }

    @Test
    void eachOpenStepIsExportedByItsIdEvenAmongStepsWithTheSameEffect() {
        JsonNode steps = http.post("/page/steps", Map.of("puzzle", Grids.SMALL, "only", "hidden-single"))
                .json()
                .get("steps");

        assertThat(steps.findValues("place").stream().distinct()).hasSizeLessThan(steps.size());
        for (JsonNode step : steps) {
            Map<String, Object> export =
                    Map.of("puzzle", Grids.SMALL, "as", "svg", "technique", "hidden-single", "step", step.get("id"));
            assertThat(http.post("/page/export", export)
                            .json()
                            .get("text")
                            .asText()
                            .replaceAll("<[^>]*>|\\s", ""))
                    .contains(step.get("because").asText().replace(" ", ""));
        }
    }

    @Test
    void aRouteThatIgnoresUnknownFieldsOpensNoFileThatOneNames() {
        Map<String, String> request = Map.of("puzzle", Grids.SMALL, "rules", "missing.drl", "model", "missing.pl");

        assertThat(http.post("/page/hint", request).json().get("status").asText())
                .isEqualTo("open");
    }

    @Test
    void theRecordedDanceEndsInTheSolution() {
        JsonNode dance = http.post("/page/dance", Map.of("puzzle", Grids.HARD)).json();
        int[] digits = new int[81];
        for (int move = 0; move < dance.get("moves").size(); move += 2) {
            if (dance.get("moves").get(move).asInt() == DlxRecorder.Event.TRY.ordinal()) {
                int option = dance.get("moves").get(move + 1).asInt();
                digits[option / 9] = option % 9 + 1;
            }
        }

        assertThat(List.of(dance.get("options").size(), dance.get("items").size()))
                .containsExactly(729, 324);
        assertThat(Arrays.stream(digits).boxed())
                .isEqualTo(
                        Grids.DEFAULT.solve(Grids.parse(Grids.HARD)).solution().orElseThrow());
    }

    @ParameterizedTest
    @EnumSource
    void whatIsPlottedEndsAtTheScoreThatIsRanked(Ranking ranking) {
        JsonNode flow = http.post("/page/flow", Map.of("puzzle", Grids.HARD, "ranking", Words.spelling(ranking)))
                .json();

        List<Ranks.Move> moves = Pencilmark.builder()
                .ranking(ranking)
                .build()
                .rank(Grids.parse(Grids.HARD))
                .moves();

        assertThat(flow.get("candidates"))
                .map(one -> one.get("name").asText() + " "
                        + one.get("markings").get(flow.get("times").size() - 1).asDouble())
                .isEqualTo(moves.stream()
                        .map(move -> move.candidate() + " " + move.score())
                        .toList());
    }

    @Test
    void aJigsawIsDrawnRegionByRegionAndTakenApartAgain() {
        List<String> regions =
                List.of("r1c1 r1c2 r1c3 r2c1", "r1c4 r2c3 r2c4 r3c3", "r2c2 r3c1 r3c2 r4c1", "r3c4 r4c2 r4c3 r4c4");
        String text = ".".repeat(16);
        for (String cells : regions) {
            text = changeClues(text, "add", "clue region: " + cells);
        }
        assertThat(Grids.parse(text)).isEqualTo(Grids.parse("regions:\naaab\nacbb\nccbd\ncddd\n" + ".".repeat(16)));

        text = changeClues(text, "remove", "clue region 2: " + regions.get(1));
        assertThat(Grids.parse(text).clues()).map(Puzzle.ExtraClue::value).containsExactly(1, 2, 3);
    }

    private String changeClues(String puzzle, String how, String line) {
        JsonNode answer =
                http.post("/page/clues", Map.of("puzzle", puzzle, how, line)).json();
        assertThat(answer.path("error").asText()).isEmpty();
        return answer.at("/position/puzzle").asText();
    }
}
