package org.pencilmark.web;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Status;
import org.pencilmark.solve.DlxRecorder;
import org.pencilmark.solve.Markings;
import org.pencilmark.solve.NetPosition;

/** The routes by which the page shows the engines at work. */
record EngineViewRoutes(SolverCache solvers, ServerRules rules, Duration timeout) {
    /** Enough for a 16×16 Sudoku. A larger cover has more rows than a screen has pixels. */
    private static final int MOST_OPTIONS = 6000;

    private static final int MOST_MOVES = 200_000;
    private static final double THOUSANDTHS = 1000;

    /** The position's exact cover, and the moves of dancing links on it. */
    JsonObject dance(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = smallLayout(position);
        Cover cover = layout.cover();
        Scene scene = rules.scene(position);
        NetPosition names = new NetPosition(layout, position);
        BitSet left = layout.optionsLeft(position);
        DlxRecorder recorder = new DlxRecorder(MOST_MOVES);
        Status status = recorder.search(layout, position, new Deadline(timeout));
        Numbering numbering = layout.numbering();
        List<JsonObject> options = IntStream.range(0, cover.optionCount())
                .mapToObj(option -> new JsonObject()
                        .put("name", names.optionName(option))
                        .put("items", cover.itemsOf(option))
                        .put("allowed", left.get(option))
                        .put("glyph", option < numbering.size() ? scene.glyph(numbering.candidate(option)) : ""))
                .toList();
        return new JsonObject()
                .put("status", status)
                .put("items", IntStream.range(0, cover.itemCount()).boxed().toList(), cover::itemName)
                .put("primary", cover.primaryCount())
                .put("options", options)
                .put("moves", recorder.finish());
    }

    /** Each open candidate's score under a ranking, and its marking over time. */
    JsonObject flow(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = smallLayout(position);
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
        return new JsonObject().put("times", markings.times()).put("candidates", ranks.moves(), move -> {
            Spot spot = scene.spot(move.candidate());
            List<Double> history = markings.histories().getOrDefault(move.candidate(), List.of());
            return new JsonObject()
                    .put("number", layout.numbering().of(move.candidate()))
                    .put("name", move.candidate().toString())
                    .put("spot", List.of(spot.x(), spot.y(), spot.radius()))
                    .put("score", move.score())
                    .put("markings", history, marking -> Math.max(0, Math.rint(marking * THOUSANDTHS) / THOUSANDTHS));
        });
    }

    private Layout smallLayout(Puzzle position) {
        Layout layout = rules.layout(position);
        if (layout.model().optionCount() > MOST_OPTIONS) {
            throw new PencilmarkException(
                    "this puzzle's table has " + layout.model().optionCount() + " rows, and at most " + MOST_OPTIONS
                            + " can be watched; try a smaller puzzle");
        }
        return layout;
    }
}
