package org.pencilmark.web;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Spot;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranking;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Status;
import org.pencilmark.solve.DlxRecorder;
import org.pencilmark.solve.NetPosition;
import org.pencilmark.solve.RankHistory;

/** The routes by which the page shows the engines at work. */
record EngineViewRoutes(SolverCache solvers, ServerRules rules, Duration timeout) {
    /** Enough for a 16×16 Sudoku. A larger cover has more rows than a screen has pixels. */
    private static final int MOST_OPTIONS = 6000;

    private static final int MOST_MOVES = 200_000;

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
                .mapToObj(option -> {
                    Optional<Candidate> candidate =
                            option < numbering.size() ? Optional.of(numbering.candidate(option)) : Optional.empty();
                    return new JsonObject()
                            .put("name", names.optionName(option))
                            .put("items", cover.itemsOf(option))
                            .put("allowed", left.get(option))
                            .put("glyph", candidate.map(scene::glyph).orElse(""))
                            .put("spot", candidate.map(any -> spot(scene, any)));
                })
                .toList();
        return new JsonObject()
                .put("status", status)
                .put("items", IntStream.range(0, cover.itemCount()).boxed().toList(), cover::itemName)
                .put("primary", cover.primaryCount())
                .put("options", options)
                .put("moves", recorder.finish());
    }

    /** Each open candidate's score under a ranking, best first, and how that comes about. */
    JsonObject flow(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = smallLayout(position);
        Ranking ranking = fields.choice("ranking", List.of(Ranking.values())).orElse(Ranking.STEADY);
        Deadline deadline = new Deadline(timeout);
        Ranks usual = solvers.of(fields.only("timeout")).rank(position);
        if (usual.status() != Status.OPEN && usual.status() != Status.TIMEOUT) {
            throw new PencilmarkException("nothing flows here: " + usual.error().orElse("no cell is open"));
        }
        RankHistory history = deadline.runOr(() -> RankHistory.of(layout, position, ranking, deadline), () -> {
            throw new PencilmarkException(
                    "this ranking takes longer than the server's limit of " + Refusal.seconds(timeout));
        });
        Scene scene = rules.scene(position);
        return new JsonObject()
                .put("times", history.times())
                .put(
                        "candidates",
                        history.ranked(),
                        move -> new JsonObject()
                                .put("number", layout.numbering().of(move.candidate()))
                                .put("name", move.candidate().toString())
                                .put("spot", spot(scene, move.candidate()))
                                .put("score", move.score())
                                .put("markings", history.scores().getOrDefault(move.candidate(), List.of())));
    }

    /** The part of the Petri net round each open candidate of one cell. */
    JsonObject net(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = smallLayout(position);
        int cell = fields.wholeNumber("cell", 0, position.shape().cellCount() - 1)
                .orElse(0L)
                .intValue();
        return new JsonObject().put("parts", new NetParts(layout, position).ofCell(cell));
    }

    private static List<Double> spot(Scene scene, Candidate candidate) {
        Spot spot = scene.spot(candidate);
        return List.of(spot.x(), spot.y(), spot.radius());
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
