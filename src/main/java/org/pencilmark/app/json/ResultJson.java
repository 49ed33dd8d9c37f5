package org.pencilmark.app.json;

import java.util.List;
import java.util.Optional;
import org.pencilmark.kinds.PuzzleFields;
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
import org.pencilmark.puzzle.SavedSolve;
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

    /** Adds all that a solve found, but for its steps. */
    public static JsonObject addSolve(JsonObject json, Result result) {
        addResult(json, result).put("finishedBy", result.finishedBy()).put("guesses", result.guesses());
        addHardest(json, result);
        result.fewest().ifPresent(fewest -> json.put("colours", fewest.digits()).put("proved", fewest.proved()));
        return json;
    }

    /** The same with the steps, the puzzle and the version. The steps' messages make it a third longer. */
    public static JsonObject addSaved(JsonObject json, SavedSolve saved, boolean messages) {
        if (saved.version() != SavedSolve.FIRST_VERSION) {
            json.put("version", saved.version())
                    .putObject("puzzle", saved.puzzle(), (fields, puzzle) -> PuzzleFields.write(puzzle, fields::put));
        }
        return addSolve(json, saved.result())
                .putObjects("steps", saved.result().steps(), (fields, step) -> addStep(fields, step, messages));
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

    /** Adds the field {@code steps}. */
    public static JsonObject addSteps(JsonObject json, List<Step> steps) {
        return json.putObjects("steps", steps, ResultJson::addStep);
    }

    public static JsonObject addStep(JsonObject json, Step step) {
        return addStep(json, step, true);
    }

    private static JsonObject addStep(JsonObject json, Step step, boolean message) {
        json.put("technique", step.technique())
                .put("title", step.title())
                .put("cost", step.cost())
                .putObjects("place", step.place(), ResultJson::addCandidate)
                .putObjects("remove", step.remove(), ResultJson::addCandidate)
                .put("because", step.because())
                .put("message", message ? step.message().map(MessageJson::message) : Optional.empty())
                .putObject("evidence", step.evidence(), ResultJson::addEvidence);
        step.evidence().proof().ifPresent(proof -> json.putObject("proof", proof, ResultJson::addProof));
        return json;
    }

    private static void addEvidence(JsonObject json, Evidence evidence) {
        json.putObjects("houses", evidence.houses(), ResultJson::addHouse)
                .putObjects("candidates", evidence.candidates(), ResultJson::addShown)
                .putObjects("links", evidence.links(), ResultJson::addLink);
        if (!evidence.branches().isEmpty()) {
            json.putObjects("branches", evidence.branches(), ResultJson::addBranch);
        }
    }

    private static void addBranch(JsonObject json, Evidence.Branch branch) {
        json.put("text", branch.text())
                .putObjects("ruledOut", branch.ruledOut(), ResultJson::addCandidate)
                .putObject("evidence", branch.evidence(), ResultJson::addEvidence);
    }

    private static void addProof(JsonObject json, Proof proof) {
        json.putObject("assume", proof.assume(), ResultJson::addCandidate)
                .putObjects("lemmas", proof.lemmas(), ResultJson::addCandidate)
                .put(
                        "relations",
                        proof.relations(),
                        relation -> relation.stream().map(ResultJson::candidate).toList());
    }

    public static JsonObject candidate(Candidate candidate) {
        return addCandidate(new JsonObject(), candidate);
    }

    private static JsonObject addCandidate(JsonObject json, Candidate candidate) {
        PuzzleKind.of(candidate.kind()).candidateFields(candidate, json::put);
        return json;
    }

    private static void addShown(JsonObject json, Evidence.CandidateRole shown) {
        addCandidate(json, shown.candidate()).put("role", shown.role());
    }

    private static void addHouse(JsonObject json, Evidence.HouseRole house) {
        json.put("name", house.name()).put("role", house.role());
    }

    private static void addLink(JsonObject json, Evidence.Link link) {
        json.putObjects("from", link.from(), ResultJson::addCandidate)
                .putObjects("to", link.to(), ResultJson::addCandidate)
                .put("strong", link.strong());
    }

    private static JsonObject fault(RuleFault fault) {
        return new JsonObject()
                .put("rule", fault.rule())
                .put("message", fault.message())
                .put("step", fault.unsoundStep().map(step -> addStep(new JsonObject(), step)));
    }

    private static JsonObject diagnostic(Diagnostic diagnostic) {
        return new JsonObject()
                .put("file", diagnostic.file())
                .put("line", diagnostic.line())
                .put("column", diagnostic.column())
                .put("message", diagnostic.message());
    }
}
