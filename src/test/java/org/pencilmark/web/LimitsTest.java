package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Http;

@Tag("slow")
class LimitsTest {
    /** An empty grid has more solutions than can ever be counted. */
    static final Map<String, Object> ENDLESS = Map.of("puzzle", ".".repeat(81), "limit", Long.MAX_VALUE);

    static final String POST = "POST /api/solve HTTP/1.1\r\nHost: localhost\r\n";

    private static final Duration LONG = Duration.ofMinutes(2);

    @Test
    void aBodyThatIsTooLongOrNeverEndsIsRefused() throws IOException {
        try (Server server = Http.serve()) {
            Http http = new Http(server.address());
            try (Socket stalled = http.begin(POST + "Content-Length: 50\r\n\r\n{");
                    Socket huge = http.begin(POST + "Content-Length: 99999999999\r\n\r\n")) {
                String padded = "{\"puzzle\": \"" + Grids.SMALL + "\"}";
                padded += " ".repeat(RequestBodies.MOST_BYTES - padded.length());

                assertThat(http.post("/api/solve", padded).code()).isEqualTo(200);
                assertThat(http.post("/api/solve", padded + " ").code()).isEqualTo(413);
                assertThat(Http.reply(huge).code()).isEqualTo(413);
                assertThat(Http.reply(stalled).code()).isEqualTo(408);
            }
        }
    }

    @Test
    void endlessWorkEndsAtTheTimeLimit() {
        try (Server server = Http.serve(1, 0, Duration.ofSeconds(1), LONG)) {
            Http.Reply reply = new Http(server.address()).post("/api/count", ENDLESS);

            assertThat(reply.json().get("status").asText()).isEqualTo("timeout");
            assertThat(reply.json().get("exact").asBoolean()).isFalse();
        }
    }

    @Test
    void aFullQueueRefusesButThePageStillDrawsAndShuttingDownAnswersWhatIsInHand() throws Exception {
        ExecutorService clients = Executors.newCachedThreadPool();
        Http http;
        List<CompletableFuture<Http.Reply>> replies = new ArrayList<>();
        try (Server server = Http.serve(1, 1, LONG, LONG)) {
            http = new Http(server.address());
            for (int i = 0; i < 3; i++) {
                replies.add(CompletableFuture.supplyAsync(() -> http.post("/api/count", ENDLESS), clients));
            }
            Http.Reply first = (Http.Reply) CompletableFuture.anyOf(replies.toArray(new CompletableFuture<?>[0]))
                    .get();

            assertThat(first.code()).isEqualTo(503);
            assertThat(first.headers().firstValue("Retry-After")).isPresent();
            assertThat(http.get("/health").code()).isEqualTo(200);
            assertThat(http.post("/page/board", Map.of("puzzle", Grids.SMALL))
                            .json()
                            .has("svg"))
                    .isTrue();
        } finally {
            clients.shutdown();
        }

        assertThat(replies)
                .map(reply -> reply.join().error().replaceAll("[,;].*", ""))
                .containsExactlyInAnyOrder(
                        "the server is busy", "the server is shutting down", "the server is shutting down");
        assertThatThrownBy(() -> http.get("/health")).isInstanceOf(UncheckedIOException.class);
    }
}
