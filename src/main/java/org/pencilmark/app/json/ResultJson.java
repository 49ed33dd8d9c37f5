package org.pencilmark.app.json;

import java.util.Optional;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Proof;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Step;

/** The JSON of the values that several commands answer with: results, steps, candidates and errors. */
public final class ResultJson {
    private ResultJson() {}

    /** The fields that every answer about a puzzle starts with. */
    public static JsonObject about(Entry entry) {
        return new JsonObject().put("source", entry.source()).put("kind", entry.kind());
    }

    /** Adds that the input has no answer, and why. */
    public static JsonObject addInvalid(JsonObject json, String error) {
        return json.put("status", "invalid").put("error", error);
    }

    /** An error, with the places of the mistakes if it is about rule files. */
    public static JsonObject invalid(PencilmarkException problem) {
        return addInvalid(new JsonObject(), String.valueOf(problem.getMessage()))
                .put("diagnostics", problem.diagnostics(), ResultJson::diagnostic);
    }

    /** Adds the status, the solutions and the faults. */
    public static JsonObject addResult(JsonObject json, Result result) {
        json.put("status", result.status())
                .put("error", result.error())
                .put("solution", result.solution())
                .put("other", result.other());
        result.solvedPositions().stream()
                .limit(1)
                .forEach(solved -> PuzzleKind.of(solved).solutionFields(solved).forEach(json::put));
        return addFaults(json, result);
    }

    /** Adds what went wrong in the user's rules, if anything did. */
    public static JsonObject addFaults(JsonObject json, Result result) {
        Optional<RuleFault> unsound = result.faults().stream()
                .filter(fault -> fault.unsoundStep().isPresent())
                .findFirst();
        return json.put("unsound", unsound.map(ResultJson::fault))
                .putIfAny(
                        "faults",
                        result.faults().stream().map(ResultJson::fault).toList());
    }

    /** Adds the cost and the technique of the hardest step, if the rules alone solved the puzzle. */
    public static JsonObject addHardest(JsonObject json, Result result) {
        result.hardest().ifPresent(step -> json.put("rating", step.cost()).put("hardest", step.technique()));
        return json;
    }

    public static JsonObject addCount(JsonObject json, Count count) {
        return json.put("count", count.solutions()).put("exact", count.exact());
    }

    public static JsonObject step(Step step) {
        return new JsonObject()
                .put("technique", step.technique())
                .put("cost", step.cost())
                .put("place", step.place(), ResultJson::candidate)
                .put("remove", step.remove(), ResultJson::candidate)
                .put("because", step.because())
                .put("message", step.message().map(MessageJson::message))
                .put("evidence", evidence(step.evidence()))
                .put("proof", step.evidence().proof().map(ResultJson::proof));
    }

    private static JsonObject evidence(Evidence evidence) {
        JsonObject json = new JsonObject()
                .put("houses", evidence.houses(), ResultJson::house)
                .put(
                        "candidates",
                        evidence.candidates(),
                        shown -> candidate(shown.candidate()).put("role", shown.role()))
                .put("links", evidence.links(), ResultJson::link);
        return evidence.branches().isEmpty() ? json : json.put("branches", evidence.branches(), ResultJson::branch);
    }

    private static JsonObject branch(Evidence.Branch branch) {
        return new JsonObject()
                .put("text", branch.text())
                .put("ruledOut", branch.ruledOut(), ResultJson::candidate)
                .put("evidence", evidence(branch.evidence()));
    }

    private static JsonObject proof(Proof proof) {
        return new JsonObject()
                .put("assume", candidate(proof.assume()))
                .put("lemmas", proof.lemmas(), ResultJson::candidate)
                .put(
                        "relations",
                        proof.relations(),
                        relation -> relation.stream().map(ResultJson::candidate).toList());
    }

    public static JsonObject candidate(Candidate candidate) {
        JsonObject json = new JsonObject();
        PuzzleKind.of(candidate.kind()).candidateFields(candidate, json::put);
        return json;
    }

    private static JsonObject house(Evidence.HouseRole house) {
        return new JsonObject().put("name", house.name()).put("role", house.role());
    }

    private static JsonObject link(Evidence.Link link) {
        return new JsonObject()
                .put("from", link.from(), ResultJson::candidate)
                .put("to", link.to(), ResultJson::candidate)
                .put("strong", link.strong());
    }

    private static JsonObject fault(RuleFault fault) {
        return new JsonObject()
                .put("rule", fault.rule())
                .put("message", fault.message())
                .put("step", fault.unsoundStep().map(ResultJson::step));
    }

    private static JsonObject diagnostic(Diagnostic diagnostic) {
        return new JsonObject()
                .put("file", diagnostic.file())
                .put("line", diagnostic.line())
                .put("column", diagnostic.column())
                .put("message", diagnostic.message());
    }
}
