package org.pencilmark.web;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.puzzle.Words;

/** An HTTP error: its status code, and a JSON body with a message for the user. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus code;
    private final String json;

    Refusal(HttpStatus code, String message) {
        this(code, message, json(code.getCode(), message));
    }

    Refusal(HttpStatus code, String message, String json) {
        super(message, null, false, false);
        this.code = code;
        this.json = json;
    }

    HttpStatus code() {
        return code;
    }

    String json() {
        return json;
    }

    static String json(int code, String message) {
        String status = switch (code) {
            case 400 -> "invalid";
            case 422 -> "unmet";
            case 500 -> "failed";
            case 503 -> "busy";
            default -> "refused";
        };
        return new JsonObject().put("status", status).put("error", message).line();
    }

    static String seconds(Duration time) {
        return time.toMillis() % 1000 == 0
                ? Words.count(time.toSeconds(), "second")
                : time.toMillis() / 1e3 + " seconds";
    }
}
