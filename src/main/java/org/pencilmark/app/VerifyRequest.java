package org.pencilmark.app;

import java.util.List;
import java.util.Optional;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.JsonReader;
import org.pencilmark.app.json.SolveReader;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Verification;

/**
 * {@code verify}.
 *
 * @param puzzleOption what an error calls the option that gives the puzzles of old solves
 */
public record VerifyRequest(String puzzleOption) {
    /** Each front end finds the solves in its own way: in files, or in the field itself. */
    public static final Option<List<String>> INPUT = Option.texts("solve", "INPUT")
            .withHelp("A file of saved solves, one a line, or - for standard input.")
            .asPositional()
            .asRequired();

    public static final Option<String> PUZZLE = Option.text("puzzle", "INPUT")
            .withHelp(1, "For solves in version 1 of the format, which carry no puzzle: the input that was solved.");

    public static final Command<VerifyRequest> COMMAND = new Command<>(
                    "Check saved solves, the lines of `solve --explain --json`: that each step follows from its evidence,"
                            + " and that the solution and the status are right.",
                    arguments -> new VerifyRequest(arguments.spelling(PUZZLE.name())),
                    List.of(
                            INPUT,
                            PUZZLE,
                            EngineSettings.RULES.withHelp(
                                    "Your rule files, if they define a clue or a variant of the puzzles."),
                            EngineSettings.VARIANTS.withHelp(
                                    "For solves in version 1 of the format: the variants that were on."),
                            EngineSettings.TIMEOUT.withHelp("The time allowed for each solve. Default: no limit.")))
            .with(ReaderSettings.DETECTION);

    /** The entry is the puzzle to take if the solve carries none. */
    public SavedSolve read(String text, Optional<Entry> entry) {
        return SolveReader.read(
                JsonReader.saved(text),
                () -> entry.map(VerifyRequest::puzzle)
                        .orElseThrow(() -> new PencilmarkException("this solve does not carry its puzzle; give "
                                + puzzleOption + " the input that was solved, with a puzzle for each solve")));
    }

    public static JsonObject json(String source, SavedSolve saved, Verification found) {
        JsonObject json = new JsonObject()
                .put("source", source)
                .put("kind", saved.puzzle().shape().kind())
                .put("status", found.outcome())
                .put("followed", found.followed());
        found.step()
                .ifPresent(step -> json.put("step", step)
                        .put("technique", saved.result().steps().get(step - 1).technique()));
        json.put("error", found.reason())
                .put("assumingUniqueness", found.assumingUniqueness())
                .putIfAny("beyondEvidence", found.beyondEvidence());
        return found.isAccepted()
                ? json.put("searched", found.searched()).put("statusConfirmed", found.statusConfirmed())
                : json;
    }

    private static Puzzle puzzle(Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            throw new PencilmarkException("its puzzle cannot be read: " + invalid.error());
        }
        return ((Entry.Valid) entry).puzzle();
    }
}
