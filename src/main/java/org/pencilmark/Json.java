package org.pencilmark;

import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.JsonReader;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.app.json.SolveReader;
import org.pencilmark.app.json.StepReader;
import org.pencilmark.format.TextInput;
import org.pencilmark.kinds.PuzzleFields;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/**
 * Puzzles, steps and results as the JSON that the commands print, and back. Each is written on one line, with no line feed. No
 * rules are loaded. Text that cannot be read gives a {@link PencilmarkException} that names the field at fault.
 */
public final class Json {
    private Json() {}

    /** The JSON Schema of a saved solve. Its {@code $defs} have those of a {@code puzzle} and a {@code step}. */
    public static String schema() {
        return TextInput.resource(Json.class, "solve.schema.json");
    }

    public static String write(Puzzle puzzle) {
        JsonObject json = new JsonObject();
        PuzzleFields.write(puzzle, json::put);
        return json.line().strip();
    }

    public static String write(Step step) {
        return ResultJson.addStep(new JsonObject(), step).line().strip();
    }

    /** A result with its puzzle. One of the {@linkplain SavedSolve#FIRST_VERSION first version} stays so, and leaves its puzzle out. */
    public static String write(SavedSolve solve) {
        JsonObject json = new JsonObject().put("kind", solve.puzzle().shape().kind());
        return ResultJson.addSaved(json, solve, true).line().strip();
    }

    public static Puzzle readPuzzle(String json) {
        return PuzzleFields.read(JsonReader.saved(json));
    }

    /** A step of a puzzle that has this shape. */
    public static Step readStep(String json, Shape shape) {
        return new StepReader(shape).step(JsonReader.saved(json));
    }

    /**
     * A line of {@code solve --explain --json}. The result's position lacks only the pencil marks that steps removed;
     * {@link Pencilmark#marked} takes out those that its digits rule out.
     */
    public static SavedSolve readSolve(String json) {
        return SolveReader.read(JsonReader.saved(json), () -> {
            throw new PencilmarkException("this solve does not carry its puzzle; pass the puzzle to readSolve too");
        });
    }

    /** The same, with the puzzle to take if the solve carries none, as those in version 1 of the format do not. */
    public static SavedSolve readSolve(String json, Puzzle puzzle) {
        return SolveReader.read(JsonReader.saved(json), () -> puzzle);
    }
}
