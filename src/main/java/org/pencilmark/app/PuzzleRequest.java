package org.pencilmark.app;

import java.io.Serializable;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;

/**
 * A request that gives each puzzle an answer of its own. Every front end can bind one without knowing which it is.
 *
 * @param <A> the answer to one puzzle
 */
public interface PuzzleRequest<A> extends Serializable {
    /** Called on several threads at once. */
    A answer(Pencilmark pencilmark, Puzzle puzzle);

    /** Adds the fields that follow {@code source} and {@code kind}. */
    void addJson(JsonObject json, A answer);

    /** Says how the answer counts towards a batch's summary and exit status. The output is its text or its JSON. */
    Report report(String output, A answer);

    /** The answer as a line of JSON. */
    default String json(Entry.Valid entry, A answer) {
        JsonObject json = ResultJson.about(entry);
        addJson(json, answer);
        return json.putIfAny("warnings", entry.warnings()).line();
    }
}
