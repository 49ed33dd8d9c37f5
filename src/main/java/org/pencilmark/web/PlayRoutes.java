package org.pencilmark.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.Game;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.Writable;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.board.Layout;
import org.pencilmark.format.Areas;
import org.pencilmark.format.ClueLineWriter;
import org.pencilmark.limit.Deadline;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Walkthrough;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Mistake;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;

/** The routes by which the page shows a position and steps through it. */
record PlayRoutes(SolverCache solvers, ServerRules rules) {
    /** A position can have thousands of forcing chains. */
    private static final int MOST_STEPS_PER_TECHNIQUE = 25;

    /** Reads the first puzzle of a text. */
    JsonObject load(RequestFields fields) {
        List<Entry.Valid> entries = ApiRoutes.firstTwoPuzzles(fields);
        Puzzle puzzle = Areas.withVariants(
                entries.get(0).puzzle(), fields.names("variant").orElse(List.of()));
        return rules.answerWith(puzzle)
                .put("several", entries.size() > 1)
                .put("warnings", entries.get(0).warnings());
    }

    /** Checks a position that came from a link. */
    JsonObject open(RequestFields fields) {
        return rules.answerWith(Positions.read(fields));
    }

    /** Makes givens of the entered digits. */
    JsonObject fix(RequestFields fields) {
        return rules.answerWith(Positions.withGivens(Positions.read(fields)));
    }

    /**
     * The drawing of a position, and what the page needs to draw each move from there by itself: every candidate as it looks
     * once it is entered, and its items. Two candidates rule each other out if they have an item in common.
     */
    JsonObject board(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Layout layout = rules.layout(position);
        Scene scene = rules.scene(position);
        List<Integer> numbers =
                IntStream.range(0, layout.numbering().size()).boxed().toList();
        return won(fields)
                .put("kind", position.shape().kind())
                .put("name", scene.name())
                .put("notation", scene.notation())
                .put("digits", position.shape().digits())
                .put(
                        "box",
                        List.of(position.shape().boxHeight(), position.shape().boxWidth()))
                .put("svg", scene.board(position))
                .put("glyphs", numbers, number -> scene.glyph(layout.numbering().candidate(number)))
                .put("items", numbers, layout.model().core()::itemsOf)
                .put(
                        "clues",
                        position.clues(),
                        clue -> ClueLineWriter.line(clue, position.shape()).strip());
    }

    JsonObject won(RequestFields fields) {
        return new JsonObject()
                .put("won", solvers.of(fields).game(Positions.read(fields)).isWon());
    }

    /** The easiest step, unless the game is won or has a mistake. */
    JsonObject hint(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Game game = solvers.of(fields).game(position);
        boolean won = game.isWon();
        List<Mistake> mistakes = won ? List.of() : game.mistakes();
        return openSteps(fields, Pencilmark::hint)
                .put("won", won)
                .put("mistakes", mistakes, mistake -> Positions.mistake(position, mistake));
    }

    JsonObject steps(RequestFields fields) {
        return openSteps(fields, Pencilmark::steps);
    }

    /** The steps of a solve, and the position at its end. */
    JsonObject path(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Result result = solvers.of(fields).solve(position);
        Scene scene = rules.scene(position);
        List<JsonObject> steps = new ArrayList<>();
        for (Step step : result.steps()) {
            steps.add(Positions.step(scene, position, step));
            position = position.after(step);
            // Drawing a long solve can take longer than the solve.
            Deadline.checkCurrent();
        }
        Puzzle end = Walkthrough.end(result);
        return outcome(result, steps).put("end", Positions.write(end, rules.layout(end)));
    }

    /** A document, in a puzzle format, or as {@code svg} or {@code html}. */
    JsonObject export(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Pencilmark pencilmark = solvers.of(fields);
        Writable document = switch (fields.required("as")) {
            case "svg" ->
                fields.text("step").isPresent()
                        ? out -> pencilmark.exportSvg(position, shownStep(position, fields), out)
                        : out -> pencilmark.exportSvg(position, out);
            case "html" -> out -> pencilmark.exportHtml(position, pencilmark.solve(position), "", out);
            default ->
                out -> pencilmark.export(
                        Stream.of(position),
                        fields.choice("as", List.of(Format.values())).orElseThrow(),
                        out);
        };
        return new JsonObject().put("text", Writable.text(document));
    }

    /** The server keeps no steps, so it looks for the one with the page's id: in the hint, or else among its technique's. */
    private Step shownStep(Puzzle position, RequestFields fields) {
        Pencilmark oneTechnique = solvers.of(new RequestFields(Map.of("only", fields.required("technique"))));
        return Stream.concat(
                        solvers.of(fields).hint(position).steps().stream(),
                        oneTechnique.steps(position).steps().stream())
                .filter(step -> Positions.id(step).equals(fields.required("step")))
                .findFirst()
                .orElseThrow(() -> new PencilmarkException("that step is not open in this position"));
    }

    private JsonObject openSteps(RequestFields fields, BiFunction<Pencilmark, Puzzle, Result> findSteps) {
        Puzzle position = Positions.read(fields);
        Result result = findSteps.apply(solvers.of(fields), position);
        Scene scene = rules.scene(position);
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<JsonObject> steps = new ArrayList<>();
        for (Step step : result.steps()) {
            if (counts.merge(step.technique(), 1, Integer::sum) <= MOST_STEPS_PER_TECHNIQUE) {
                steps.add(Positions.step(scene, position, step));
                Deadline.checkCurrent();
            }
        }
        return outcome(result, steps).put("counts", counts);
    }

    private static JsonObject outcome(Result result, List<JsonObject> steps) {
        return new JsonObject()
                .put("status", result.status())
                .put("reason", result.error())
                .put("ending", Walkthrough.ending(result))
                .put("faults", result.faults(), RuleFault::message)
                .put("steps", steps);
    }
}
