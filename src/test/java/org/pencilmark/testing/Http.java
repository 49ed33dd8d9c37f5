package org.pencilmark.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.pencilmark.web.Server;
import org.pencilmark.web.ServerSettings;

/** A client of a server that a test started. */
public record Http(URI address) {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** What came back. */
    public record Reply(int code, HttpHeaders headers, String body) {
        public JsonNode json() {
            try {
                return MAPPER.readTree(body);
            } catch (IOException e) {
                throw new AssertionError("not JSON: " + body, e);
            }
        }

        public String error() {
            return json().path("error").asText();
        }
    }

    public Http(String address) {
        this(URI.create(address));
    }

    /** On loopback, at any free port. */
    public static Server serve(int threads, int queue, Duration timeout, Duration codeTimeout) {
        return new Server(new ServerSettings("127.0.0.1", 0, List.of(), threads, queue, timeout, codeTimeout));
    }

    /** With room and time to spare. */
    public static Server serve() {
        return serve(2, 64, Duration.ofMinutes(1), Duration.ofMinutes(2));
    }

    public Reply get(String path) {
        return send(HttpRequest.newBuilder(address.resolve(path)));
    }

    /** A body that is no string is sent as JSON. The headers are names and values in turn. */
    public Reply post(String path, Object body, String... headers) {
        String text =
                body instanceof String own ? own : MAPPER.valueToTree(body).toString();
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address.resolve(path)).POST(HttpRequest.BodyPublishers.ofString(text));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    /** Sends the text as it is, and leaves the connection open. */
    public Socket begin(String text) throws IOException {
        Socket socket = new Socket(address.getHost(), address.getPort());
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write(text.getBytes(StandardCharsets.ISO_8859_1));
        return socket;
    }

    /** Reads an answer, without waiting for the connection to close. */
    public static Reply reply(Socket socket) throws IOException {
        StringBuilder text = new StringBuilder();
        InputStream in = socket.getInputStream();
        while (!text.toString().endsWith("}\n")) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("the answer ends after: " + text);
            }
            text.append((char) next);
        }
        return new Reply(
                Integer.parseInt(text.substring(9, 12)),
                HttpHeaders.of(Map.of(), (name, value) -> true),
                text.substring(text.indexOf("{")));
    }

    private static Reply send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response =
                    CLIENT.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
