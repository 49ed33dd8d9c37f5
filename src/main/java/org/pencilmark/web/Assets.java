package org.pencilmark.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Words;

/** The files of the page, all of which are in the jar. */
final class Assets {
    private static final Pattern NAME = Pattern.compile("(?:(\\w+)/)?((?:\\w+/)?\\w[\\w-]*\\.(\\w+))");

    private static final Map<String, String> FOLDERS = Map.of(
            "",
            "/org/pencilmark/web/page/",
            "picture",
            "/org/pencilmark/picture/",
            "kinds",
            "/org/pencilmark/kinds/",
            "models",
            "/org/pencilmark/models/",
            "samples",
            "/org/pencilmark/web/samples/");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "css", "text/css",
            "js", "text/javascript",
            "json", "application/json",
            "svg", "image/svg+xml");

    private Assets() {}

    static void serve(Context request) throws IOException {
        Matcher name = NAME.matcher(
                request.path().equals("/") ? "index.html" : request.path().substring(1));
        String folder = name.matches() && !name.group(3).equals("class")
                ? FOLDERS.get(Objects.toString(name.group(1), ""))
                : null;
        try (InputStream in = folder == null ? null : Assets.class.getResourceAsStream(folder + name.group(2))) {
            if (in == null) {
                throw missing(request);
            }
            request.contentType(TYPES.getOrDefault(name.group(3), "text/plain") + "; charset=utf-8")
                    .result(in.readAllBytes());
        }
    }

    static Refusal missing(Context request) {
        return new Refusal(
                HttpStatus.NOT_FOUND,
                "there is no " + request.method() + " " + Words.quote(request.path())
                        + "; /openapi.json lists the routes");
    }
}
