package org.pencilmark.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.format.Areas;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Audit;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** The routes by which the page lets a setter change a puzzle, and says what has become of it. */
record SetRoutes(SolverCache solvers, ServerRules rules) {
    /** The time for a first look, so that the next change does not wait behind a long search. */
    private static final Duration FIRST_LOOK = Duration.ofSeconds(2);

    /** Makes entered digits of the givens, so that they can be changed. */
    JsonObject edit(RequestFields fields) {
        Puzzle puzzle = Positions.read(fields);
        Kind kind = puzzle.shape().kind();
        Arguments.require(
                kind == Kind.DEFAULT, "only a " + Kind.DEFAULT.noun() + " can be set, and this is a " + kind.noun());
        return rules.answerWith(Positions.withGivensEntered(puzzle));
    }

    /** Adds the clue or variant whose line is {@code add}, and takes out the one whose line is {@code remove}. */
    JsonObject clues(RequestFields fields) {
        Puzzle position = Positions.read(fields);
        List<Puzzle.ExtraClue> clues = new ArrayList<>(position.clues());
        fields.text("remove").ifPresent(line -> read(line, position).forEach(clues::remove));
        fields.text("add").ifPresent(line -> clues.addAll(read(line, position)));
        return rules.answerWith(position.withClues(withRegionsNumbered(clues)));
    }

    /** The true candidates, and the items that clash or are not needed. */
    JsonObject audit(RequestFields fields) {
        Puzzle puzzle = Positions.read(fields);
        Pencilmark pencilmark = solvers.of(fields);
        boolean quick =
                fields.flag("quick").orElse(false) && solvers.timeout(fields).compareTo(FIRST_LOOK) > 0;
        Audit audit = (quick ? pencilmark.withTimeout(FIRST_LOOK) : pencilmark)
                .audit(puzzle, fields.flag("redundant").orElse(false));
        return new JsonObject()
                .put("status", audit.status())
                .put("solutions", audit.solutions())
                .put("candidates", audit.candidates())
                .put("undecided", audit.undecided())
                .put("conflict", audit.conflict().orElse(List.of()), SetRoutes::json)
                .put(
                        "redundant",
                        audit.redundant()
                                .map(items ->
                                        items.stream().map(SetRoutes::json).toList()))
                .put("puzzle", Positions.text(puzzle.givensOnly()));
    }

    private static JsonObject json(Audit.Item item) {
        return new JsonObject()
                .put("name", item.clue())
                .put("values", item.values())
                .put("cells", item.cells());
    }

    /** The line is read before an empty grid of the same shape, so it is checked as one in a file would be. */
    private static List<Puzzle.ExtraClue> read(String line, Puzzle position) {
        String grid = PuzzleWriter.text(Puzzle.builder(position.shape()).build(), Format.TEXT);
        try {
            return new PuzzleReader().parse(line + "\n" + grid).clues();
        } catch (PencilmarkException wrong) {
            throw new PencilmarkException(String.valueOf(wrong.getMessage()).replaceFirst("^text:\\d+: ", ""), wrong);
        }
    }

    private static List<Puzzle.ExtraClue> withRegionsNumbered(List<Puzzle.ExtraClue> clues) {
        List<Puzzle.ExtraClue> numbered = new ArrayList<>();
        int regions = 0;
        for (Puzzle.ExtraClue clue : clues) {
            numbered.add(
                    clue.name().equals(Areas.REGION)
                            ? new Puzzle.ExtraClue(clue.name(), clue.cells(), ++regions)
                            : clue);
        }
        return numbered;
    }
}
