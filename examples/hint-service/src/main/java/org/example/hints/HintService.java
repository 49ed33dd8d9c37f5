package org.example.hints;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pencilmark.Game;
import org.pencilmark.Json;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Hint;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.SavedSolve;

/** Keeps games in memory, and answers in plain text. One thread serves all requests, so the games need no lock. */
public final class HintService {
    private static final int LONGEST_BODY = 1 << 20;

    private final Pencilmark pencilmark = Pencilmark.builder()
            .rulesResource(HintService.class.getResource("my-rules.jar"))
            .timeout(Duration.ofSeconds(10))
            .build();
    private final List<Game> games = new ArrayList<>();

    private HintService() {}

    public static void main(String[] args) throws IOException {
        System.out.println("Listening on " + start(8090).getAddress());
    }

    static HttpServer start(int port) throws IOException {
        HintService service = new HintService();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", service::handle);
        server.start();
        return server;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            List<String> path =
                    List.of(exchange.getRequestURI().getPath().substring(1).split("/"));
            String body = new String(exchange.getRequestBody().readNBytes(LONGEST_BODY), UTF_8);
            int status = 200;
            String text;
            try {
                text = answer(path, body);
            } catch (PencilmarkException e) {
                status = 400;
                text = e.getMessage();
            } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
                status = 404;
                text = "there is no such game or request";
            }
            exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write((text + "\n").getBytes(UTF_8));
        }
    }

    private String answer(List<String> path, String body) {
        return switch (path.get(0)) {
            case "new" -> {
                games.add(pencilmark.withLanguage(path.get(1)).game(new PuzzleReader().parse(body)));
                yield Integer.toString(games.size() - 1);
            }
            case "verify" -> pencilmark.verify(Json.readSolve(body)).reason().orElse("accepted");
            default -> play(games.get(number(path, 0)), path);
        };
    }

    private String play(Game game, List<String> path) {
        switch (path.get(1)) {
            case "enter" -> game.enter(number(path, 2), number(path, 3), number(path, 4));
            case "clear" -> game.clear(number(path, 2), number(path, 3));
            case "undo" -> game.undo();
            case "take" -> game.hint(3).flatMap(Hint::step).ifPresent(game::take);
            case "hint" -> {
                return game.hint(number(path, 2)).map(HintService::describe).orElse("no hint");
            }
            case "path" -> {
                return Json.write(new SavedSolve(game.position(), pencilmark.solve(game.position())));
            }
            default -> throw new IllegalArgumentException(path.get(1));
        }
        List<String> mistakes = game.mistakes().stream()
                .map(mistake -> mistake.cause() + " " + mistake.cells())
                .toList();
        return game.isWon() ? "won" : game.position() + " " + mistakes;
    }

    private static String describe(Hint hint) {
        return hint.highlights().stream()
                .map(shown -> shown.role() + " " + shown.cells())
                .collect(Collectors.joining("\n", hint.text() + "\n", ""));
    }

    private static int number(List<String> path, int index) {
        return Integer.parseInt(path.get(index));
    }
}
