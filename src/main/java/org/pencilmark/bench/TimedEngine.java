package org.pencilmark.bench;

import java.util.ArrayList;
import java.util.List;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Words;

/** An engine to time, with the ranking that it uses and the name that the table shows. */
public record TimedEngine(String name, Engine engine, Ranking ranking) {
    /** Every engine by its own name, and flow once more for each other ranking, as in {@code flow-none}. */
    public static List<TimedEngine> all() {
        List<TimedEngine> all = new ArrayList<>();
        for (Engine engine : Engine.values()) {
            for (Ranking ranking : engine == Engine.FLOW ? List.of(Ranking.values()) : List.of(Ranking.STEADY)) {
                String suffix = ranking == Ranking.STEADY ? "" : "-" + Words.spelling(ranking);
                all.add(new TimedEngine(Words.spelling(engine) + suffix, engine, ranking));
            }
        }
        return all;
    }
}
