package org.pencilmark.web;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Duration;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.EngineSettings;

/** Gives each request a {@link Pencilmark} with its settings. Loading rules takes time, so a few are kept. */
final class SolverCache {
    private static final int MOST_KEPT = 12;

    private final ServerSettings server;
    private final LoadingCache<EngineSettings, Pencilmark> loaded =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build(EngineSettings::load);

    SolverCache(ServerSettings server) {
        this.server = server;
    }

    /** It has the operator's rule files, and no more time than the server allows. */
    Pencilmark of(RequestFields fields) {
        Duration timeout = timeout(fields);
        EngineSettings settings = EngineSettings.from(fields).withRules(server.rules());
        return loaded.get(settings.withoutTimeoutSeedAndLanguage())
                .withTimeout(timeout)
                .withSeed(settings.seed())
                .withLanguage(settings.language());
    }

    /** What the request asks for, or else the server's limit. */
    Duration timeout(RequestFields fields) {
        Duration most = server.timeout();
        return fields.seconds(
                        EngineSettings.TIMEOUT.name(),
                        seconds -> seconds > 0 && seconds * 1e9 <= (double) most.toNanos(),
                        "more than 0 and at most " + Refusal.seconds(most) + " on this server")
                .orElse(most);
    }
}
