package org.pencilmark.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Words;

/** Decides which requests are answered. On loopback there is no login, so other sites' pages must be kept out. */
final class AccessControl {
    private static final Pattern LOCAL = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final int TOKEN_BYTES = 24;

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
                    + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Cache-Control",
            "no-cache");

    private final String host;
    private final boolean loopback;
    private final String token;

    AccessControl(String host, boolean loopback) {
        this.host = host;
        this.loopback = loopback;
        byte[] secret = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
    }

    /** Empty if no code may be run at all. */
    Optional<String> token() {
        return loopback ? Optional.of(token) : Optional.empty();
    }

    /** Checks every request. The host name must be local, since a site can point its own name at loopback (DNS rebinding). */
    void admit(Context request) {
        HEADERS.forEach(request::header);
        if (!loopback) {
            return;
        }
        String asked = Objects.toString(request.header("Host"), "").toLowerCase(Locale.ROOT);
        String name = asked.replaceFirst(":\\d+$", "");
        if (!LOCAL.matcher(name).matches() && !name.equalsIgnoreCase(host)) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN,
                    "this server answers only to localhost, not to " + Words.quote(name)
                            + "; to serve others, start it with --host");
        }
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + asked)) {
            throw new Refusal(HttpStatus.FORBIDDEN, "this server does not answer pages from " + Words.quote(origin));
        }
    }

    /** Why the request may not run code, if it may not. */
    Optional<String> whyCodeIsRefused(Context request) {
        if (!loopback) {
            return Optional.of(
                    "Rules and Prolog are code, so they do not run on a server that other machines can reach."
                            + " Run pencilmark serve on your own machine.");
        }
        String shown = Objects.toString(request.header("Authorization"), "");
        return MessageDigest.isEqual(
                        shown.getBytes(StandardCharsets.UTF_8), ("Bearer " + token).getBytes(StandardCharsets.UTF_8))
                ? Optional.empty()
                : Optional.of("Rules and Prolog are code, so running them takes this server's token."
                        + " Open the whole address that pencilmark serve printed when it started.");
    }

    void admitCode(Context request) {
        whyCodeIsRefused(request).ifPresent(why -> {
            throw new Refusal(HttpStatus.FORBIDDEN, why);
        });
    }
}
