package org.pencilmark.web;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.Pencilmark;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Fallback;
import org.pencilmark.puzzle.Ranking;

/** Gives each request a {@link Pencilmark} with its options. Loading rules takes time, so the last few are kept. */
final class SolverCache {
    private static final int MOST_KEPT = 12;

    private final ServerSettings settings;
    private final Map<Options, Pencilmark> kept = new LinkedHashMap<>(MOST_KEPT, 1, true);

    private record Options(
            List<String> only,
            List<String> without,
            List<String> variants,
            Map<String, Integer> bounds,
            Engine engine,
            Fallback fallback,
            Ranking ranking,
            boolean first) {}

    SolverCache(ServerSettings settings) {
        this.settings = settings;
    }

    /** With no options. */
    Pencilmark plain() {
        return of(new RequestFields(Map.of()));
    }

    Pencilmark of(RequestFields fields) {
        Options options = new Options(
                fields.names("only"),
                fields.names("without"),
                fields.names("variant"),
                fields.counts("bound"),
                fields.choice("engine", Engine.class).orElse(Engine.RULES),
                fields.choice("fallback", Fallback.class).orElse(Fallback.AUTO),
                fields.choice("ranking", Ranking.class).orElse(Ranking.STEADY),
                fields.flag("first"));
        return shared(options)
                .withTimeout(timeout(fields))
                .withSeed(fields.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(0L));
    }

    private Duration timeout(RequestFields fields) {
        return fields.number("timeout")
                .map(seconds -> {
                    if (seconds <= 0
                            || seconds * 1e9 > (double) settings.timeout().toNanos()) {
                        throw RequestFields.wrong(
                                "timeout",
                                "more than 0 and at most " + Refusal.seconds(settings.timeout()) + " on this server",
                                seconds);
                    }
                    return Duration.ofNanos((long) Math.ceil(seconds * 1e9));
                })
                .orElse(settings.timeout());
    }

    private Pencilmark shared(Options options) {
        synchronized (kept) {
            Pencilmark known = kept.get(options);
            if (known != null) {
                return known;
            }
        }
        Pencilmark.Builder builder = Pencilmark.builder()
                .engine(options.engine())
                .fallback(options.fallback())
                .ranking(options.ranking())
                .first(options.first());
        settings.rules().forEach(builder::rules);
        options.only().forEach(builder::only);
        options.without().forEach(builder::without);
        options.variants().forEach(builder::variants);
        options.bounds().forEach(builder::bound);
        Pencilmark built = builder.build();
        synchronized (kept) {
            kept.put(options, built);
            if (kept.size() > MOST_KEPT) {
                kept.remove(kept.keySet().iterator().next());
            }
        }
        return built;
    }
}
