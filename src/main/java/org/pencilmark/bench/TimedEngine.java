package org.pencilmark.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Words;

/** An engine to time, with the ranking that it uses. */
public record TimedEngine(Engine engine, Ranking ranking) {
    /** Every engine by its own name, and flow once more for each other ranking, as in {@code flow-none}. */
    public static Map<String, TimedEngine> byName() {
        Map<String, TimedEngine> all = new LinkedHashMap<>();
        for (Engine engine : Engine.values()) {
            for (Ranking ranking : engine == Engine.FLOW ? List.of(Ranking.values()) : List.of(Ranking.STEADY)) {
                String suffix = ranking == Ranking.STEADY ? "" : "-" + Words.spelling(ranking);
                all.put(Words.spelling(engine) + suffix, new TimedEngine(engine, ranking));
            }
        }
        return all;
    }
}
