package org.pencilmark.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** Drives the installed Firefox by WebDriver BiDi, since Playwright can only drive a build of its own. */
final class Firefox implements AutoCloseable {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final String LISTENING = "WebDriver BiDi listening on ";

    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final List<String> errors = new ArrayList<>();
    private final Process process;
    private WebSocket socket;
    private String tab;
    private int commands;

    Firefox(Path profile) throws IOException {
        String program = Programs.find("firefox-esr", "firefox").toString();
        process = new ProcessBuilder(
                        program,
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port=0")
                .redirectErrorStream(true)
                .start();
    }

    /** Waits for the browser to start, and opens the address. */
    void open(String address) throws IOException, InterruptedException {
        BufferedReader output = process.inputReader();
        String endpoint = output.lines()
                .filter(line -> line.startsWith(LISTENING))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Firefox did not start"))
                .substring(LISTENING.length());
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(endpoint + "/session"), new Receiver())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
        tab = send("browsingContext.getTree", Map.of())
                .at("/contexts/0/context")
                .asText();
        send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
    }

    /** Waits until some element that the selector finds is visible and has the text. */
    JsonNode await(String selector, String text) throws IOException, InterruptedException {
        String script = """
                new Promise(found => setInterval(() => {
                  const node = [...document.querySelectorAll(%s)].find(any => any.checkVisibility() && any.textContent.includes(%s));
                  if (node) found(node);
                }, 50))""".formatted(MAPPER.writeValueAsString(selector), MAPPER.writeValueAsString(text));
        return evaluate(script);
    }

    /** Picks one of a menu's options by its value. */
    void choose(String menu, String value) throws IOException, InterruptedException {
        evaluate("Object.assign(document.querySelector(%s), { value: %s }).dispatchEvent(new Event('change'))"
                .formatted(MAPPER.writeValueAsString(menu), MAPPER.writeValueAsString(value)));
    }

    /** Presses the mouse on the first element, and lets it go on the last. */
    void click(String... selectors) throws IOException, InterruptedException {
        List<Object> actions = new ArrayList<>();
        for (String selector : selectors) {
            Map<String, Object> origin = Map.of(
                    "type",
                    "element",
                    "element",
                    Map.of("sharedId", await(selector, "").get("sharedId")));
            actions.add(Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", origin));
        }
        actions.add(1, Map.of("type", "pointerDown", "button", 0));
        actions.add(Map.of("type", "pointerUp", "button", 0));
        perform("pointer", actions);
    }

    void press(String key) throws IOException, InterruptedException {
        perform("key", List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key)));
    }

    /** What the page has logged or thrown. */
    List<String> errors() {
        return errors;
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private JsonNode evaluate(String script) throws IOException, InterruptedException {
        return send(
                        "script.evaluate",
                        Map.of("expression", script, "target", Map.of("context", tab), "awaitPromise", true))
                .get("result");
    }

    private void perform(String device, List<?> actions) throws IOException, InterruptedException {
        send(
                "input.performActions",
                Map.of("context", tab, "actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
    }

    private JsonNode send(String method, Map<String, ?> parameters) throws IOException, InterruptedException {
        socket.sendText(
                        MAPPER.writeValueAsString(Map.of("id", ++commands, "method", method, "params", parameters)),
                        true)
                .join();
        while (true) {
            JsonNode message = MAPPER.readTree(received.take());
            if (message.at("/params/level").asText().equals("error")) {
                errors.add(message.at("/params/text").asText());
            } else if (message.has("error")
                    || message.at("/result/type").asText().equals("exception")) {
                throw new AssertionError(method + " failed: " + message);
            } else if (message.path("id").asInt() == commands) {
                return message.get("result");
            }
        }
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                received.add(message.toString());
                message.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
