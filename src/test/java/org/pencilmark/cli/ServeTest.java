package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pencilmark.testing.Http;
import org.pencilmark.web.Server;

class ServeTest {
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
    @CsvSource(delimiter = '|', textBlock = """
            solve    | x-wing.sdk       | --explain                     | "explain": true
            solve    | escargot.sdk     | --engine flow --first --seed 3 | "engine": "flow", "first": true, "seed": 3
            solve    | x-wing.sdk       | --only singles --fallback none | "only": "singles", "fallback": "none"
            solve    | easy.sdk         | --variant diagonal            | "variant": ["diagonal"]
            hint     | killer.txt       | --level 2                     | "level": 2
            steps    | x-wing-marks.txt | --only fish --bound fish=2    | "only": ["fish"], "bound": {"fish": 2}
            rate     | xy-wing.ss       | --without xy-wing             | "without": ["xy-wing"]
            count    | 6x6.csv          | --box 2x3 --limit 5           | "box": "2x3", "limit": 5
            rank     | easy.sdk         | --ranking none                | "ranking": "none"
            generate |                  | --size 6 --seed 7 --minimal   | "size": 6, "seed": 7, "minimal": true
            generate |                  | --kind killer --size 4 --seed 1 | "kind": "killer", "size": 4, "seed": 1
            generate |                  | --kind nonogram --size 6x5 --seed 1 | "kind": "nonogram", "size": "6x5", "seed": 1
            """)
    void theApiAnswersAsTheCommandLineDoes(String command, String file, String options, String fields)
            throws IOException {
        ObjectNode request = (ObjectNode) new Http.Reply(0, null, "{" + fields + "}").json();
        if (file != null) {
            request.put("puzzle", Files.readString(Path.of("puzzles", file)));
        }
        JsonNode printed = Call.of(command + " --json " + options + (file == null ? "" : " puzzles/" + file))
                .json()
                .get(0);

        Http.Reply reply = http.post("/api/" + command, request);

        assertThat(reply.code()).isEqualTo(200);
        assertThat((JsonNode) ((ObjectNode) reply.json()).without("source"))
                .isEqualTo(((ObjectNode) printed).without("source"));
        JsonNode described = http.get("/openapi.json")
                .json()
                .at("/components/schemas/" + (file == null ? "Generated" : "Answer") + "/properties");
        assertThat(reply.json().fieldNames()).toIterable().allMatch(described::has);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port 70000      | --port takes 0 to 65535
            --queue -1        | --queue takes 0 to 1000
            --code-timeout 0  | --code-timeout takes more than 0 seconds
            --rules none.drl  | none.drl
            """)
    void aWrongCallStartsNoServer(String options, String error) {
        Call call = Call.of("serve " + options);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(error);
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        Call call = Call.of("serve --port " + http.address().getPort());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err())
                .contains("cannot listen on port " + http.address().getPort(), "--port 0");
    }
}
