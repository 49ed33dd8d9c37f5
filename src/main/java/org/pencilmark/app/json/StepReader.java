package org.pencilmark.app.json;

import java.util.List;
import java.util.Optional;
import org.pencilmark.format.JsonField;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Proof;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;

/** Reads the steps of a puzzle of some shape, as {@link ResultJson} writes them. Fields that it does not know are passed over. */
public record StepReader(Shape shape) {
    public Step step(JsonField json) {
        String technique = json.get("technique").text();
        Optional<Proof> proof = json.find("proof").map(this::proof);
        return new Step(
                technique,
                json.find("title").map(JsonField::text).orElse(technique),
                json.get("cost").number(),
                json.get("place").list(this::candidate),
                json.get("remove").list(this::candidate),
                json.get("because").text(),
                json.find("evidence")
                        .map(evidence -> evidence(evidence, proof))
                        .orElseGet(() -> new Evidence(List.of(), List.of(), List.of(), List.of(), proof)),
                json.find("message").map(this::message));
    }

    private Evidence evidence(JsonField json, Optional<Proof> proof) {
        return new Evidence(
                json.list(
                        "houses",
                        house -> new Evidence.HouseRole(house.get("name").text(), role(house))),
                json.list("candidates", shown -> new Evidence.CandidateRole(candidate(shown), role(shown))),
                json.list("links", this::link),
                json.list("branches", this::branch),
                proof);
    }

    private static String role(JsonField json) {
        return json.get("role").text();
    }

    private Evidence.Link link(JsonField json) {
        return new Evidence.Link(
                json.get("from").list(this::candidate),
                json.get("to").list(this::candidate),
                json.get("strong").flag());
    }

    private Evidence.Branch branch(JsonField json) {
        return new Evidence.Branch(
                json.get("text").text(),
                json.list("ruledOut", this::candidate),
                evidence(json.get("evidence"), Optional.empty()));
    }

    private Proof proof(JsonField json) {
        return new Proof(
                candidate(json.get("assume")),
                json.list("lemmas", this::candidate),
                json.list("relations", relation -> relation.list(this::candidate)));
    }

    private Candidate candidate(JsonField json) {
        return inGrid(PuzzleKind.of(shape.kind()).readCandidate(json), json);
    }

    private Candidate inGrid(Candidate read, JsonField json) {
        if (!shape.has(read.row(), read.column()) || read.digit() < 1 || read.digit() > shape.digits()) {
            throw json.error(
                    "this is no candidate of a " + shape + " " + shape.kind().noun());
        }
        return read;
    }

    private Message message(JsonField json) {
        String key = json.get("key").text();
        List<Phrase> arguments = json.list("arguments", this::phrase);
        return json.making(() -> new Message(key, arguments));
    }

    private Phrase phrase(JsonField json) {
        if (json.is(String.class)) {
            return new Phrase.Text(json.text());
        } else if (json.is(Number.class)) {
            return new Phrase.Numeral(json.whole());
        } else if (json.find("key").isPresent()) {
            return message(json);
        } else if (json.find("joint").isPresent()) {
            return new Phrase.Series(json.get("joint").choice(Phrase.Joint.values()), json.list("items", this::phrase));
        }
        int row = json.get("row").integer();
        int column = json.get("column").integer();
        return json.find("digit")
                .<Phrase>map(digit -> inGrid(new Candidate(shape.kind(), row, column, digit.integer()), json))
                .orElseGet(() -> new Location(shape.kind(), row, column));
    }
}
