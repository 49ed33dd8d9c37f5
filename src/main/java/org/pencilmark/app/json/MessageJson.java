package org.pencilmark.app.json;

import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** The JSON of a message. The type of an argument shows in its JSON type, or in the fields that it has. */
final class MessageJson {
    private MessageJson() {}

    static JsonObject message(Message message) {
        return new JsonObject().put("key", message.key()).put("arguments", message.arguments(), MessageJson::argument);
    }

    private static Object argument(Phrase phrase) {
        if (phrase instanceof Phrase.Numeral number) {
            return number.value();
        } else if (phrase instanceof Message message) {
            return message(message);
        } else if (phrase instanceof Location cell) {
            return cell(cell);
        } else if (phrase instanceof Candidate candidate) {
            return cell(Location.of(candidate)).put("digit", candidate.digit());
        } else if (phrase instanceof Phrase.Series series) {
            return new JsonObject().put("joint", series.joint()).put("items", series.items(), MessageJson::argument);
        }
        return phrase.toString();
    }

    private static JsonObject cell(Location cell) {
        return new JsonObject()
                .put("cell", cell.toString())
                .put("row", cell.row())
                .put("column", cell.column());
    }
}
