package org.pencilmark.web;

import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.app.AuditRequest;
import org.pencilmark.app.Command;
import org.pencilmark.app.CountRequest;
import org.pencilmark.app.GenerateRequest;
import org.pencilmark.app.HintRequest;
import org.pencilmark.app.Option;
import org.pencilmark.app.PuzzleRequest;
import org.pencilmark.app.RankRequest;
import org.pencilmark.app.RateRequest;
import org.pencilmark.app.ReaderSettings;
import org.pencilmark.app.Report;
import org.pencilmark.app.SolveRequest;
import org.pencilmark.app.StepsRequest;
import org.pencilmark.app.VerifyRequest;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.SavedSolve;

/** The routes under {@code /api}. Each takes its command's options as fields, and gives its JSON for one puzzle. */
record ApiRoutes(SolverCache solvers) {
    /** The field that holds the puzzle, which is also what {@code source} and errors call it. */
    static final String PUZZLE = ReaderSettings.INPUT.name();

    /** The fields that a route takes, and its work. */
    record Route(List<String> fields, Function<RequestFields, String> work) {
        String answer(RequestFields request) {
            return work.apply(request.requireAmong(fields));
        }
    }

    Map<String, Route> all() {
        return Map.of(
                "solve", route(SolveRequest.COMMAND),
                "hint", route(HintRequest.COMMAND),
                "steps", route(StepsRequest.COMMAND),
                "rate", route(RateRequest.COMMAND),
                "count", route(CountRequest.COMMAND),
                "audit", route(AuditRequest.COMMAND),
                "rank", route(RankRequest.COMMAND),
                "verify", verify(),
                "generate", generate());
    }

    private Route verify() {
        return new Route(fields(VerifyRequest.COMMAND), fields -> {
            String name = VerifyRequest.INPUT.name();
            String text = fields.required(name);
            // Admission waits for the solve's own puzzle, which need not be this one.
            Optional<Entry> old = fields.find(VerifyRequest.PUZZLE)
                    .map(given -> only(firstTwoPuzzles(new RequestFields(fields.values()))));
            SavedSolve saved = VerifyRequest.COMMAND.read(fields).read(text, old);
            fields.admission().accept(saved.puzzle().shape());
            return VerifyRequest.json(name, saved, solvers.of(fields).verify(saved))
                    .line();
        });
    }

    Route generate() {
        return new Route(fields(GenerateRequest.COMMAND.with(GenerateRequest.FROM)), fields -> {
            GenerateRequest request = GenerateRequest.COMMAND.read(fields);
            if (fields.find(GenerateRequest.FROM).isPresent()) {
                request = request.startingFrom(only(firstTwoPuzzles(fields, GenerateRequest.FROM.name()))
                        .puzzle());
            } else {
                fields.admission().accept(request.shape());
            }
            Report report = request.answer(solvers.of(fields), request.firstSeed(), true);
            if (!report.exit().isAnswered()) {
                throw new Refusal(
                        HttpStatus.UNPROCESSABLE_CONTENT, report.warnings().get(0));
            }
            return report.output();
        });
    }

    private <A> Route route(Command<? extends PuzzleRequest<A>> command) {
        return new Route(fields(command), fields -> {
            PuzzleRequest<A> request = command.read(fields);
            Entry.Valid entry = only(firstTwoPuzzles(fields));
            return request.json(entry, request.answer(solvers.of(fields), entry.puzzle()));
        });
    }

    private static Entry.Valid only(List<Entry.Valid> entries) {
        if (entries.size() > 1) {
            throw new PencilmarkException(
                    entries.get(1).source() + ": a second puzzle starts here; send one in each request");
        }
        return entries.get(0);
    }

    /** No field names a file, and none asks for several puzzles. */
    private static List<String> fields(Command<?> command) {
        return command.options().stream()
                .filter(option -> option.type().item() != Path.class && !option.equals(GenerateRequest.COUNT))
                .map(Option::name)
                .toList();
    }

    static List<Entry.Valid> firstTwoPuzzles(RequestFields fields) {
        return firstTwoPuzzles(fields, PUZZLE);
    }

    /** The field is always the puzzle itself, and never the name of a file. */
    private static List<Entry.Valid> firstTwoPuzzles(RequestFields fields, String field) {
        try (Stream<Entry> entries = ReaderSettings.from(fields).reader().read(fields.required(field), field)) {
            List<Entry.Valid> puzzles = entries.limit(2).map(ApiRoutes::valid).toList();
            fields.admission().accept(puzzles.get(0).puzzle().shape());
            return puzzles;
        }
    }

    private static Entry.Valid valid(Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    invalid.error(),
                    Report.invalid(entry, invalid.error(), true).output());
        }
        return (Entry.Valid) entry;
    }
}
