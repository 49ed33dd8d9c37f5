package org.pencilmark.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pencilmark.board.Layout;
import org.pencilmark.cover.Cover;
import org.pencilmark.json.JsonTree;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Status;
import org.pencilmark.search.Deadline;
import org.pencilmark.solve.Dance;
import org.pencilmark.solve.Markings;
import org.pencilmark.solve.NetPosition;

/** What the page asks in order to show the engines at work. */
final class WatchRoutes {
    /** Enough for a 16×16 Sudoku. A larger table has more rows than a screen has dots. */
    private static final int MOST_OPTIONS = 6000;

    private static final int MOST_MOVES = 200_000;
    private static final double THOUSANDTHS = 1000;

    private final SolverCache solvers;
    private final ServerRules rules;
    private final Duration timeout;

    WatchRoutes(SolverCache solvers, ServerRules rules, Duration timeout) {
        this.solvers = solvers;
        this.rules = rules;
        this.timeout = timeout;
    }

    /** The position's exact cover, and the moves of dancing links on it. */
    String dance(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = watchable(position);
        Cover cover = layout.cover();
        Scene scene = rules.scene(position);
        NetPosition names = new NetPosition(layout, position);
        BitSet left = layout.optionsLeft(position);
        Dance dance = new Dance(layout, position, MOST_MOVES, new Deadline(timeout));
        List<Map<String, Object>> options = IntStream.range(0, cover.optionCount())
                .mapToObj(option -> JsonTree.object(
                        "name", names.optionName(option),
                        "items", cover.itemsOf(option),
                        "allowed", left.get(option),
                        "glyph",
                                option < layout.numbering().size()
                                        ? scene.glyph(layout.numbering().candidate(option))
                                        : ""))
                .toList();
        return JsonTree.write(JsonTree.object(
                "status", dance.status(),
                "items",
                        IntStream.range(0, cover.itemCount())
                                .mapToObj(cover::itemName)
                                .toList(),
                "primary", cover.primaryCount(),
                "options", options,
                "moves", dance.moves()));
    }

    /** Each open candidate's score under a ranking, and its marking over time. */
    String flow(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = watchable(position);
        Ranks ranks = solvers.of(fields).rank(position);
        if (ranks.status() == Status.TIMEOUT) {
            throw new PencilmarkException(
                    "this ranking takes longer than the server's limit of " + Refusal.seconds(timeout));
        }
        if (ranks.status() != Status.OPEN) {
            throw new PencilmarkException("nothing flows here: " + ranks.error().orElse("no cell is open"));
        }
        Markings markings = Markings.of(layout, position, new Deadline(timeout));
        Scene scene = rules.scene(position);
        List<Map<String, Object>> candidates = new ArrayList<>();
        for (Ranks.Move move : ranks.moves()) {
            Spot spot = scene.spot(move.candidate());
            candidates.add(JsonTree.object(
                    "number", layout.numbering().of(move.candidate()),
                    "name", move.candidate().toString(),
                    "spot", List.of(spot.x(), spot.y(), spot.radius()),
                    "score", move.score(),
                    "markings",
                            markings.histories().getOrDefault(move.candidate(), List.of()).stream()
                                    .map(marking -> Math.max(0, Math.rint(marking * THOUSANDTHS) / THOUSANDTHS))
                                    .toList()));
        }
        return JsonTree.write(JsonTree.object("times", markings.times(), "candidates", candidates));
    }

    private Layout watchable(Puzzle position) {
        Layout layout = rules.layout(position);
        if (layout.model().optionCount() > MOST_OPTIONS) {
            throw new PencilmarkException(
                    "this puzzle's table has " + layout.model().optionCount() + " rows, and at most " + MOST_OPTIONS
                            + " can be watched; try a smaller puzzle");
        }
        return layout;
    }
}
