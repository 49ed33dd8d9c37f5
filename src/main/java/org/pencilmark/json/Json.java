package org.pencilmark.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Count;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Rating;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.RuleFault;
import org.pencilmark.puzzle.Status;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;

/** Results as JSON Lines: each method gives one object and a line feed. */
public final class Json {
    public static final String COVER = "cover";

    private static final JsonFactory FACTORY = new JsonFactory();

    final JsonGenerator out;

    /** The fields of an object. */
    interface Body {
        void write(Json json) throws IOException;
    }

    private Json(JsonGenerator out) {
        this.out = out;
    }

    public static String solve(String source, Result result, boolean explain) {
        return line(json -> {
            json.outcome(source, result);
            if (result.finishedBy().isPresent()) {
                json.out.writeStringField(
                        "finishedBy", Words.spelling(result.finishedBy().get()));
            }
            json.out.writeNumberField("guesses", result.guesses());
            json.hardest(result);
            if (result.fewest().isPresent()) {
                json.out.writeNumberField("colours", result.fewest().get().digits());
                json.out.writeBooleanField("proved", result.fewest().get().proved());
            }
            if (explain) {
                json.steps(result.steps());
            }
        });
    }

    /** Gives no solution away. */
    public static String rating(String source, Rating rating) {
        return line(json -> {
            json.verdict(
                    source,
                    rating.result().position().shape().kind(),
                    rating.result().status(),
                    rating.result().error());
            json.faults(rating.result());
            json.hardest(rating.result());
            if (rating.grade().isPresent()) {
                json.out.writeStringField("grade", Words.spelling(rating.grade().get()));
            }
        });
    }

    /** Holds no more than the level gives away. */
    public static String hint(String source, Result result, int level) {
        return line(json -> {
            json.outcome(source, result);
            for (Step step : result.steps()) {
                json.out.writeStringField("hint", step.hint(level));
                if (level > 1) {
                    json.out.writeStringField("technique", step.technique());
                }
            }
            json.steps(level == Step.WHOLE ? result.steps() : List.of());
        });
    }

    public static String steps(String source, Result result) {
        return line(json -> {
            json.outcome(source, result);
            json.steps(result.steps());
        });
    }

    public static String count(String source, Kind kind, Count count) {
        return line(json -> {
            json.origin(source, Words.spelling(kind));
            if (count.timedOut()) {
                json.out.writeStringField("status", Words.spelling(Status.TIMEOUT));
            }
            json.tally(count);
        });
    }

    public static String ranks(String source, Kind kind, Ranks ranks) {
        return line(json -> {
            json.verdict(source, kind, ranks.status(), ranks.error());
            json.objects("moves", ranks.moves(), move -> inner -> {
                inner.candidate(move.candidate());
                inner.out.writeNumberField("score", move.score());
            });
        });
    }

    public static String cover(String source, CoverProblem problem, CoverResult result) {
        return line(json -> {
            json.origin(source, COVER);
            json.out.writeStringField("status", Words.spelling(result.status()));
            if (result.solution().isPresent()) {
                json.out.writeArrayFieldStart("solution");
                for (int option : result.solution().get()) {
                    String[] names = problem.names(option).toArray(new String[0]);
                    json.out.writeArray(names, 0, names.length);
                }
                json.out.writeEndArray();
            }
            if (result.status() != Status.TIMEOUT) {
                json.out.writeStringField("finishedBy", Words.spelling(result.finishedBy()));
            }
            json.out.writeNumberField("guesses", result.guesses());
            if (result.count().isPresent()) {
                json.tally(result.count().get());
            }
        });
    }

    public static String generated(String text, Puzzle puzzle) {
        return line(json -> {
            json.out.writeStringField("kind", Words.spelling(puzzle.shape().kind()));
            json.out.writeStringField("puzzle", text);
            if (!puzzle.shape().kind().isBinary()) {
                json.out.writeNumberField(
                        "givens",
                        puzzle.digits().stream().filter(digit -> digit != 0).count());
            }
        });
    }

    public static String invalid(String source, String kind, String error) {
        return line(json -> {
            json.origin(source, kind);
            json.out.writeStringField("status", "invalid");
            json.out.writeStringField("error", error);
        });
    }

    /** A result with what the reader of its puzzle passed over, if anything. */
    public static String warned(String result, Entry.Valid entry) {
        return entry.warnings().isEmpty() || result.isEmpty()
                ? result
                : result.substring(0, result.lastIndexOf('}')) + ","
                        + line(json -> json.strings("warnings", entry.warnings()))
                                .substring(1);
    }

    static String line(Body body) {
        StringWriter text = new StringWriter(1024);
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            new Json(out).object(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.append('\n').toString();
    }

    private void object(Body body) throws IOException {
        out.writeStartObject();
        body.write(this);
        out.writeEndObject();
    }

    <T> void objects(String field, List<T> items, Function<T, Body> body) throws IOException {
        out.writeArrayFieldStart(field);
        for (T item : items) {
            object(body.apply(item));
        }
        out.writeEndArray();
    }

    void strings(String field, List<?> items) throws IOException {
        out.writeArrayFieldStart(field);
        for (Object item : items) {
            out.writeString(item.toString());
        }
        out.writeEndArray();
    }

    private void origin(String source, String kind) throws IOException {
        out.writeStringField("source", source);
        out.writeStringField("kind", kind);
    }

    private void tally(Count count) throws IOException {
        out.writeNumberField("count", count.solutions());
        out.writeBooleanField("exact", count.exact());
    }

    private void verdict(String source, Kind kind, Status status, Optional<String> error) throws IOException {
        origin(source, Words.spelling(kind));
        out.writeStringField("status", Words.spelling(status));
        if (error.isPresent()) {
            out.writeStringField("error", error.get());
        }
    }

    private void outcome(String source, Result result) throws IOException {
        Kind kind = result.position().shape().kind();
        verdict(source, kind, result.status(), result.error());
        digits("solution", result.solution());
        digits("other", result.other());
        if (kind == Kind.SLITHERLINK && !result.solvedPositions().isEmpty()) {
            strings("edges", drawn(result.solvedPositions().get(0)));
        }
        faults(result);
    }

    private static List<String> drawn(Puzzle solved) {
        List<Integer> digits = solved.digits();
        return IntStream.range(0, digits.size())
                .filter(edge -> digits.get(edge) == Kind.MARKED)
                .mapToObj(edge -> solved.shape().candidate(edge, Kind.MARKED).cell())
                .toList();
    }

    private void hardest(Result result) throws IOException {
        Optional<Step> hardest = result.hardest();
        if (hardest.isPresent()) {
            out.writeNumberField("rating", hardest.get().cost());
            out.writeStringField("hardest", hardest.get().technique());
        }
    }

    private void faults(Result result) throws IOException {
        Optional<RuleFault> unsound = result.faults().stream()
                .filter(fault -> fault.unsoundStep().isPresent())
                .findFirst();
        if (unsound.isPresent()) {
            out.writeFieldName("unsound");
            object(json -> fault(unsound.get()));
        }
        if (!result.faults().isEmpty()) {
            objects("faults", result.faults(), fault -> json -> fault(fault));
        }
    }

    private void digits(String field, Optional<List<Integer>> digits) throws IOException {
        if (digits.isPresent()) {
            out.writeArrayFieldStart(field);
            for (int digit : digits.get()) {
                out.writeNumber(digit);
            }
            out.writeEndArray();
        }
    }

    private void fault(RuleFault fault) throws IOException {
        out.writeStringField("rule", fault.rule());
        out.writeStringField("message", fault.message());
        if (fault.unsoundStep().isPresent()) {
            out.writeFieldName("step");
            object(json -> step(fault.unsoundStep().get()));
        }
    }

    void steps(List<Step> steps) throws IOException {
        objects("steps", steps, step -> json -> step(step));
    }

    private void step(Step step) throws IOException {
        out.writeStringField("technique", step.technique());
        out.writeNumberField("cost", step.cost());
        candidates("place", step.place());
        candidates("remove", step.remove());
        out.writeStringField("because", step.because());
        out.writeObjectFieldStart("evidence");
        objects("houses", step.evidence().houses(), house -> json -> {
            out.writeStringField("name", house.name());
            out.writeStringField("role", house.role());
        });
        objects("candidates", step.evidence().candidates(), shown -> json -> {
            candidate(shown.candidate());
            out.writeStringField("role", shown.role());
        });
        objects("links", step.evidence().links(), link -> json -> {
            candidates("from", link.from());
            candidates("to", link.to());
            out.writeBooleanField("strong", link.strong());
        });
        out.writeEndObject();
    }

    private void candidates(String field, List<Candidate> candidates) throws IOException {
        objects(field, candidates, candidate -> json -> candidate(candidate));
    }

    private void candidate(Candidate candidate) throws IOException {
        switch (candidate.kind()) {
            case SUDOKU -> {
                place(candidate.row(), candidate.column());
                out.writeNumberField("digit", candidate.digit());
            }
            case NONOGRAM -> {
                place(candidate.row(), candidate.column());
                out.writeBooleanField("filled", candidate.digit() == Kind.MARKED);
            }
            case SLITHERLINK -> {
                out.writeStringField("edge", candidate.cell());
                out.writeBooleanField("drawn", candidate.digit() == Kind.MARKED);
            }
            case QUEENS -> place(candidate.row(), candidate.digit());
            case COLOURING -> {
                out.writeNumberField("vertex", candidate.row());
                out.writeNumberField("colour", candidate.digit());
            }
        }
    }

    private void place(int row, int column) throws IOException {
        out.writeNumberField("row", row);
        out.writeNumberField("column", column);
    }
}
