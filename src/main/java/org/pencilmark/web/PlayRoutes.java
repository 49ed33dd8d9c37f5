package org.pencilmark.web;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.json.JsonTree;
import org.pencilmark.picture.Scene;
import org.pencilmark.picture.Walkthrough;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;
import org.pencilmark.search.Deadline;

/** What the page asks in order to show a position, and to step through it. */
final class PlayRoutes {
    /** A position can have thousands of forcing chains. */
    private static final int MOST_OF_A_TECHNIQUE = 25;

    private final SolverCache solvers;
    private final ServerRules rules;

    PlayRoutes(SolverCache solvers, ServerRules rules) {
        this.solvers = solvers;
        this.rules = rules;
    }

    /** Reads the first puzzle of a text. */
    String load(RequestFields fields) {
        List<Entry.Valid> entries = ApiRoutes.firstTwo(fields);
        Puzzle puzzle = Positions.withVariants(entries.get(0).puzzle(), fields.names("variant"));
        return JsonTree.write(JsonTree.object(
                "position",
                position(puzzle),
                "several",
                entries.size() > 1,
                "warnings",
                entries.get(0).warnings()));
    }

    /** Checks a position that came from an address. */
    String open(RequestFields fields) {
        return JsonTree.write(JsonTree.object("position", position(Positions.read(fields))));
    }

    /** Makes givens of the entered digits. */
    String fix(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Puzzle.Builder puzzle = position.givensOnly().toBuilder();
        Numbering numbering = rules.layout(position).numbering();
        for (int number : fields.indices("entered", numbering.size())) {
            Candidate digit = numbering.candidate(number);
            puzzle.give(digit.row(), digit.column(), digit.digit());
        }
        return JsonTree.write(JsonTree.object("position", position(puzzle.build())));
    }

    String board(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Scene scene = rules.scene(position);
        return JsonTree.write(JsonTree.object(
                "kind",
                position.shape().kind(),
                "name",
                scene.name(),
                "digits",
                position.shape().digits(),
                "box",
                List.of(position.shape().boxHeight(), position.shape().boxWidth()),
                "svg",
                scene.board(position)));
    }

    String hint(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        return listed(position, solvers.of(fields).hint(position));
    }

    String steps(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        return listed(position, solvers.of(fields).steps(position));
    }

    /** The steps of a solve, and the position at its end. */
    String path(RequestFields fields) {
        Puzzle start = Positions.read(fields);
        Result result = solvers.of(fields).solve(start);
        Scene scene = rules.scene(start);
        List<Object> steps = new ArrayList<>();
        Puzzle position = start;
        for (Step step : result.steps()) {
            steps.add(Positions.step(scene, position, step));
            position = position.after(step);
            new Deadline(null).check();
        }
        Map<String, Object> answer = outcome(result, steps);
        answer.put("end", position(Walkthrough.end(result)));
        return JsonTree.write(answer);
    }

    /** A document, in a puzzle format, or as {@code svg} or {@code html}. */
    String export(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        Pencilmark pencilmark = solvers.of(fields);
        String text = Positions.written(out -> {
            switch (fields.required("as")) {
                case "svg" -> {
                    if (fields.text("because").isPresent()) {
                        pencilmark.exportSvg(position, shown(position, fields), out);
                    } else {
                        pencilmark.exportSvg(position, out);
                    }
                }
                case "html" -> pencilmark.exportHtml(position, pencilmark.solve(position), "", out);
                default ->
                    pencilmark.export(
                            Stream.of(position),
                            fields.choice("as", Format.class).orElseThrow(),
                            out);
            }
        });
        return JsonTree.write(JsonTree.object("text", text));
    }

    /** Finds again the step that the page shows, by its technique and its sentence. */
    private Step shown(Puzzle position, RequestFields fields) {
        Pencilmark alone = solvers.of(new RequestFields(Map.of("only", fields.required("technique"))));
        return Stream.concat(solvers.of(fields).hint(position).steps().stream(), alone.steps(position).steps().stream())
                .filter(step -> step.because().equals(fields.required("because")))
                .findFirst()
                .orElseThrow(() -> new PencilmarkException("that step is not open in this position"));
    }

    private String listed(Puzzle position, Result result) {
        Scene scene = rules.scene(position);
        Map<String, Integer> counts = new LinkedHashMap<>();
        List<Object> steps = new ArrayList<>();
        for (Step step : result.steps()) {
            if (counts.merge(step.technique(), 1, Integer::sum) <= MOST_OF_A_TECHNIQUE) {
                steps.add(Positions.step(scene, position, step));
            }
        }
        Map<String, Object> answer = outcome(result, steps);
        answer.put("counts", counts);
        return JsonTree.write(answer);
    }

    private static Map<String, Object> outcome(Result result, List<Object> steps) {
        return JsonTree.object(
                "status", result.status(),
                "reason", result.error(),
                "ending", Walkthrough.ending(result),
                "faults", result.faults().stream().map(RuleFault::message).toList(),
                "steps", steps);
    }

    private Map<String, Object> position(Puzzle position) {
        return Positions.write(position, rules.layout(position));
    }
}
