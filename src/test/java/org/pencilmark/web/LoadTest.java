package org.pencilmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.testing.Grids;
import org.pencilmark.testing.Http;

/** Many clients at once, good and bad. {@code -Dload=60} keeps them at it for so many seconds. */
@Tag("slow")
class LoadTest {
    private static final int CLIENTS = 64;
    private static final int ROUNDS = 6;
    private static final List<String> MET = List.of("solve 200", "broken 400", "oversized 413", "stalled 408");
    private static final long MEGABYTE = 1 << 20;
    private static final String OVERSIZED = "{\"puzzle\": \"" + "1".repeat(RequestBodies.MOST_BYTES) + "\"}";

    private final Map<String, LongAdder> outcomes = new ConcurrentHashMap<>();
    private final List<Puzzle> puzzles = LongStream.range(0, 40)
            .mapToObj(seed -> ((Generated.Made) Grids.DEFAULT.generate(Order.of(Shape.CLASSIC), seed)).puzzle())
            .toList();

    @Test
    void everyAnswerIsRightOrAClearRefusalAndMemoryStaysFlat() throws Exception {
        long seconds = Long.getLong("load", 6);
        List<Long> heaps = new ArrayList<>();
        AtomicBoolean over = new AtomicBoolean();
        ExecutorService pool = Executors.newFixedThreadPool(CLIENTS);
        try (Server server = Http.serve(2, 32, Duration.ofSeconds(2), Duration.ofSeconds(2))) {
            Http http = new Http(server.address());
            puzzles.forEach(puzzle -> http.post("/api/solve", Map.of("puzzle", puzzle.toString())));
            long before = liveHeap();
            List<Future<?>> clients = new ArrayList<>();
            for (int client = 0; client < CLIENTS; client++) {
                Random random = new Random(client);
                clients.add(pool.submit(() -> {
                    while (!over.get()) {
                        ask(http, random);
                    }
                    return null;
                }));
            }
            for (int round = 0;
                    round < ROUNDS || (round < 10 * ROUNDS && !outcomes.keySet().containsAll(MET));
                    round++) {
                Thread.sleep(1000 * seconds / ROUNDS);
                heaps.add(liveHeap());
            }
            over.set(true);
            for (Future<?> client : clients) {
                client.get();
            }
            long after = liveHeap();

            System.out.println("Live heap in MB: " + before + " before, " + heaps + " under load, " + after + " after. "
                    + new TreeMap<>(outcomes));
            assertThat(outcomes.keySet()).containsAll(MET);
            assertThat(after).isLessThan(before + 32);
        } finally {
            over.set(true);
            pool.shutdownNow();
        }
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
    }

    private void ask(Http http, Random random) throws IOException, InterruptedException {
        int lot = random.nextInt(200);
        if (lot == 0) {
            expect("endless", http.post("/api/count", LimitsTest.ENDLESS), 200)
                    .ifPresent(count -> assertThat(count.get("status").asText()).isEqualTo("timeout"));
        } else if (lot < 6) {
            try (Socket socket = http.begin(LimitsTest.POST + "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n")) {
                expect("stalled", Http.reply(socket), 408);
            }
        } else if (lot < 12) {
            expect("oversized", http.post("/api/solve", OVERSIZED), 413);
        } else if (lot < 40) {
            expect("broken", http.post("/api/solve", lot % 2 == 0 ? "{\"puzzle\": " : "{\"puzzle\": \"123\"}"), 400);
        } else {
            Puzzle puzzle = puzzles.get(random.nextInt(puzzles.size()));
            expect(
                            "solve",
                            http.post("/api/solve", Map.of("puzzle", puzzle.toString(), "explain", true, "seed", lot)),
                            200)
                    .ifPresent(answer -> judge(puzzle, answer));
        }
    }

    private void judge(Puzzle puzzle, JsonNode answer) {
        if (answer.get("status").asText().equals("timeout")) {
            outcomes.computeIfAbsent("solve 200 that timed out", any -> new LongAdder())
                    .increment();
            return;
        }
        List<Integer> digits = new ArrayList<>();
        answer.get("solution").forEach(digit -> digits.add(digit.asInt()));
        assertThat(answer.get("status").asText()).isEqualTo("solved");
        // The puzzle has one solution, so a full grid that keeps its givens and the rules is that one.
        Set<String> taken = new HashSet<>();
        for (int cell = 0; cell < 81; cell++) {
            int digit = digits.get(cell);
            assertThat(digit).isBetween(1, 9);
            assertThat(puzzle.allows(cell / 9 + 1, cell % 9 + 1, digit)).isTrue();
            taken.addAll(List.of(
                    digit + "r" + cell / 9, digit + "c" + cell % 9, digit + "b" + (cell / 27 * 3 + cell % 9 / 3)));
        }
        assertThat(taken).hasSize(3 * 81);
    }

    /** Any request may be refused as one too many; its client then waits a little. */
    private Optional<JsonNode> expect(String kind, Http.Reply reply, int code) throws InterruptedException {
        outcomes.computeIfAbsent(kind + " " + reply.code(), any -> new LongAdder())
                .increment();
        assertThat(reply.code()).as(reply.body()).isIn(code, 503);
        if (reply.code() == 200) {
            return Optional.of(reply.json());
        }
        assertThat(reply.error()).isNotBlank();
        Thread.sleep(reply.code() == 503 ? 200 : 0);
        return Optional.empty();
    }
}
