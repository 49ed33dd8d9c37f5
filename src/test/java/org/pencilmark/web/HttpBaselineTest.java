package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.pencilmark.author.Scaffold;
import org.pencilmark.baseline.Baseline;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.testing.Http;

/** The routes, the fields that they take, their codes and the fields of their answers may be added to, but none may go. */
class HttpBaselineTest {
    private static final Baseline BASELINE = new Baseline("http.txt");
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final List<Exchange> EXCHANGES = new ArrayList<>();

    /** A reply from a route, with those fields of the request that the route is known to have read. */
    private record Exchange(String route, JsonNode taken, Http.Reply reply) {
        Exchange(String route, Http.Reply reply) {
            this(route, MAPPER.createObjectNode(), reply);
        }

        Exchange answering(int code, String body) {
            return new Exchange(route, taken, new Http.Reply(code, reply.headers(), body));
        }
    }

    @BeforeAll
    @Timeout(400)
    static void sendTheRequests() throws IOException {
        try (Server server = Http.serve()) {
            Http http = new Http(server.address());
            try (Socket stalled = http.begin(LimitsTest.POST + "Content-Length: 50\r\n\r\n{")) {
                EXCHANGES.add(new Exchange("POST /api/solve", Http.reply(stalled)));
            }
            for (String line : Files.readAllLines(Path.of("src/test/resources/baseline/requests.txt"))) {
                String[] words = line.split(" ", 3);
                if (words[0].equals("GET")) {
                    EXCHANGES.add(new Exchange(line, http.get(words[1])));
                } else if (words[0].equals("POST")) {
                    post(
                            http,
                            words[1],
                            body(words[2]),
                            "Bearer " + server.token().orElseThrow());
                }
            }
        }
        EXCHANGES.add(new Exchange("POST /api/count", replyWhenBusy()));
    }

    /** Sends the request as it is, and then spoilt in each way that a route must refuse. */
    private static void post(Http http, String path, ObjectNode body, String token) {
        String route = "POST " + path;
        ObjectNode taken = MAPPER.createObjectNode();
        Http.Reply reply = http.post(path, body, "Authorization", token);
        // A route may ignore a field. That it reads one shows in its refusing a value of the wrong type.
        for (Map.Entry<String, JsonNode> field : body.properties()) {
            ObjectNode spoilt = body.deepCopy();
            spoilt.putArray(field.getKey()).addArray();
            Http.Reply refusal = http.post(path, spoilt, "Authorization", token);
            if (refusal.json().findPath("error").asText().startsWith('"' + field.getKey() + "\" takes")) {
                taken.set(field.getKey(), field.getValue());
            }
            EXCHANGES.add(new Exchange(route, refusal));
        }
        EXCHANGES.add(new Exchange(route, taken, reply));
        EXCHANGES.add(new Exchange(route, http.post(path, "{}")));
        EXCHANGES.add(new Exchange(route, http.post(path, body, "Origin", "null")));
        if (!body.isEmpty()) {
            EXCHANGES.add(new Exchange(route, http.post(path, " ".repeat((1 << 20) + 1), "Authorization", token)));
        }
    }

    private static ObjectNode body(String json) throws IOException {
        Scaffold scaffold = Scaffold.named("my-rule", Kind.SUDOKU);
        Map<String, String> texts = Map.of("SOUND", scaffold.rule(), "EXAMPLES", scaffold.examples());
        ObjectNode body = MAPPER.readValue(json, ObjectNode.class);
        for (Map.Entry<String, JsonNode> field : body.deepCopy().properties()) {
            String text = field.getValue().asText();
            if (text.startsWith("@")) {
                body.put(field.getKey(), Files.readString(Path.of(text.substring(1))));
            } else if (texts.containsKey(text)) {
                body.put(field.getKey(), texts.get(text));
            }
        }
        return body;
    }

    /** Of two endless requests to one worker with no queue, one is refused at once. */
    private static Http.Reply replyWhenBusy() {
        ExecutorService clients = Executors.newCachedThreadPool();
        try (Server server = Http.serve(1, 0, Duration.ofMinutes(1), Duration.ofMinutes(1))) {
            Http http = new Http(server.address());
            return CompletableFuture.supplyAsync(() -> http.post("/api/count", LimitsTest.ENDLESS), clients)
                    .applyToEither(
                            CompletableFuture.supplyAsync(() -> http.post("/api/count", LimitsTest.ENDLESS), clients),
                            first -> first)
                    .join();
        } finally {
            clients.shutdown();
        }
    }

    private static SortedSet<String> promises(UnaryOperator<Exchange> change) {
        SortedSet<String> lines = new TreeSet<>();
        for (Exchange exchange : EXCHANGES.stream().map(change).toList()) {
            Http.Reply reply = exchange.reply();
            String answer = exchange.route() + " " + reply.code() + " ";
            Baseline.addFields(exchange.route() + " takes ", exchange.taken(), lines);
            reply.headers().firstValue("Content-Type").ifPresent(type -> lines.add(answer + type));
            for (String header : List.of("Allow", "Retry-After")) {
                reply.headers().firstValue(header).ifPresent(value -> lines.add(answer + "header " + header));
            }
            if (reply.body().startsWith("{") && !exchange.route().endsWith("/openapi.json")) {
                Baseline.addFields(answer, reply.json(), lines);
            }
        }
        return lines;
    }

    @Test
    void everyRouteStillTakesAndAnswersWhatItDid() throws IOException {
        BASELINE.guard(promises(same -> same));
    }

    @Test
    @DisabledIfSystemProperty(named = "record", matches = ".*")
    void aChangedCodeOrFieldBreaksItAndAnAddedFieldDoesNot() throws IOException {
        assertBroken(was -> was.answering(404, was.reply().body()), "GET /api/solve 405 header Allow");
        assertBroken(replacing("\"guesses\"", "\"tries\""), "POST /api/solve 200 .guesses integer");
        assertBroken(replacing("\"exact\":", "\"exact\":0,\"was\":"), "POST /api/count 200 .exact boolean");
        assertBroken(was -> new Exchange(was.route(), was.reply()), "POST /api/hint takes .level integer");

        SortedSet<String> grown = promises(replacing("\"guesses\"", "\"added\":1,\"guesses\""));
        assertThat(grown).contains("POST /api/solve 200 .added integer");
        BASELINE.guard(grown);
    }

    private static UnaryOperator<Exchange> replacing(String old, String anew) {
        return was -> was.answering(was.reply().code(), was.reply().body().replace(old, anew));
    }

    private static void assertBroken(UnaryOperator<Exchange> change, String lost) {
        assertThatThrownBy(() -> BASELINE.guard(promises(change)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(lost);
    }
}
