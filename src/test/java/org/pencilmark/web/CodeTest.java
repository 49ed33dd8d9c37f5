package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.pencilmark.author.Scaffold;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.testing.Http;

class CodeTest {
    private static final Duration LONG = Duration.ofMinutes(2);
    private static final Map<String, String> FOR_EVER = Map.of("program", "", "query", "repeat, fail");

    private final List<ProcessHandle> earlier =
            ProcessHandle.current().children().toList();

    private static JsonNode ask(Server server, String task, Map<String, ?> fields) {
        return new Http(server.address())
                .post(
                        "/page/code/" + task,
                        fields,
                        "Authorization",
                        "Bearer " + server.token().orElseThrow())
                .json();
    }

    private static JsonNode rule(Server server, String task, String text) {
        return ask(
                server,
                task,
                Map.of("file", "my-rule.drl", "rule", text, "puzzle", "12......" + "........", "positions", 500));
    }

    /** Those that this test's server started. */
    private List<ProcessHandle> children() {
        return ProcessHandle.current()
                .children()
                .filter(child -> !earlier.contains(child))
                .toList();
    }

    @Test
    void aDraftIsDiagnosedMatchedAndRefutedInAProcessThatMayDie() {
        String sound = Scaffold.named("my-rule", Kind.SUDOKU).rule();
        try (Server server = Http.serve()) {
            JsonNode mistake =
                    rule(server, "run", sound.replace("sees($a)", "seas($a)")).at("/answer/diagnostics/0");
            assertThat(mistake.get("file").asText() + ":" + mistake.get("line")).isEqualTo("my-rule.drl:8");

            JsonNode run = rule(server, "run", sound.replace("    insert(", "System.out.println(\"seen\"); insert("));
            assertThat(run.at("/answer/matches").findValuesAsText("because"))
                    .anyMatch(text -> text.startsWith("r1c3 and r1c4 hold 3 and 4"));
            assertThat(run.get("output").asText()).startsWith("seen");

            JsonNode check =
                    rule(server, "check", sound.replace("sees($a), ", "")).at("/answer/verdicts/0");
            assertThat(check.at("/verdict/status").asText()).isEqualTo("unsound");
            assertThat(check.at("/position/puzzle").asText()).isNotBlank();

            assertThat(ask(server, "run", Map.of("file", "../up.drl", "rule", sound))
                            .at("/answer/error")
                            .asText())
                    .contains("\"file\" takes");
            String exit = "System.class.getMethod(\"exit\", int.class).invoke(null, 3);";
            assertThat(rule(server, "run", sound.replace("    insert(", exit + " insert("))
                            .get("error")
                            .asText())
                    .contains("its process ended");
            assertThat(ask(server, "prolog", Map.of("program", "p(1). p(2).", "query", "p(X)"))
                            .at("/answer/answers"))
                    .map(JsonNode::asText)
                    .containsExactly("X = 1", "X = 2");
        }
        assertThat(children()).isEmpty();
    }

    @Test
    void codeThatRunsOnIsKilledAtTheLimit() {
        try (Server server = Http.serve(1, 1, LONG, Duration.ofSeconds(3))) {
            assertThat(ask(server, "prolog", FOR_EVER).get("error").asText()).contains("stopped after 3 seconds");
            assertThat(children()).isEmpty();
        }
    }

    @Test
    void theUserCanStopItSooner() throws InterruptedException {
        try (Server server = Http.serve(1, 1, LONG, LONG)) {
            CompletableFuture<JsonNode> running = CompletableFuture.supplyAsync(() -> ask(server, "prolog", FOR_EVER));
            while (!running.isDone()) {
                Thread.sleep(300);
                ask(server, "stop", Map.of());
            }

            assertThat(running.join().get("error").asText()).endsWith("it was stopped");
        }
    }
}
