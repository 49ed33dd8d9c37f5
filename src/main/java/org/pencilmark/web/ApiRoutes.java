package org.pencilmark.web;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.format.Sizes;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;
import org.pencilmark.puzzle.Words;

/** The commands under {@code /api}. Each takes its command line's options as fields, and gives its JSON. */
final class ApiRoutes {
    /** What {@code source} and errors call the puzzle of a request. */
    static final String SOURCE = "puzzle";

    private static final String RULES = "only without variant bound timeout seed";
    private static final String READING = "puzzle kind box format colours ";
    private static final long COUNT_LIMIT = 1_000_000;

    private final SolverCache solvers;

    /** The fields that a command takes, and its work. */
    record Command(List<String> fields, Function<RequestFields, String> work) {
        Command(String fields, Function<RequestFields, String> work) {
            this(List.of(fields.split(" ", -1)), work);
        }

        String answer(RequestFields request) {
            return work.apply(request.among(fields));
        }
    }

    ApiRoutes(SolverCache solvers) {
        this.solvers = solvers;
    }

    Map<String, Command> commands() {
        return Map.of(
                "solve", new Command(READING + RULES + " explain engine fallback ranking first", this::solve),
                "hint", new Command(READING + RULES + " level", this::hint),
                "steps", new Command(READING + RULES, this::steps),
                "rate", new Command(READING + RULES, this::rate),
                "count", new Command(READING + RULES + " limit", this::count),
                "rank", new Command(READING + RULES + " ranking", this::rank),
                "generate", new Command(RULES + " kind size symmetry minimal needs grade tries", this::generate));
    }

    private String solve(RequestFields fields) {
        boolean explain = fields.flag("explain");
        return about(
                fields, entry -> Json.solve(entry.source(), solvers.of(fields).solve(entry.puzzle()), explain));
    }

    private String hint(RequestFields fields) {
        int level = fields.count("level", 1, Step.WHOLE).orElse(Step.WHOLE);
        return about(
                fields, entry -> Json.hint(entry.source(), solvers.of(fields).hint(entry.puzzle()), level));
    }

    private String steps(RequestFields fields) {
        return about(
                fields, entry -> Json.steps(entry.source(), solvers.of(fields).steps(entry.puzzle())));
    }

    private String rate(RequestFields fields) {
        return about(
                fields, entry -> Json.rating(entry.source(), solvers.of(fields).rate(entry.puzzle())));
    }

    private String count(RequestFields fields) {
        long limit = fields.whole("limit", 1, Long.MAX_VALUE).orElse(COUNT_LIMIT);
        return about(
                fields,
                entry -> Json.count(
                        entry.source(), entry.kind(), solvers.of(fields).count(entry.puzzle(), limit)));
    }

    private String rank(RequestFields fields) {
        return about(
                fields,
                entry -> Json.ranks(
                        entry.source(), entry.kind(), solvers.of(fields).rank(entry.puzzle())));
    }

    private String generate(RequestFields fields) {
        Order order = order(fields);
        Pencilmark pencilmark = solvers.of(fields);
        SplittableRandom seeds = fields.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE)
                .map(SplittableRandom::new)
                .orElseGet(SplittableRandom::new);
        Generated generated = pencilmark.generate(order, seeds.nextLong());
        if (generated instanceof Generated.Unmet unmet) {
            throw new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, unmet.reason());
        }
        Puzzle puzzle = ((Generated.Made) generated).puzzle();
        return Json.generated(
                Positions.written(out -> pencilmark.export(Stream.of(puzzle), Format.briefest(puzzle), out))
                        .strip(),
                puzzle);
    }

    private static Order order(RequestFields fields) {
        boolean styled = fields.text("kind").orElse("").matches("(?i)jigsaw|killer");
        Kind kind = styled
                ? Kind.SUDOKU
                : fields.choice("kind", Kind.class, "jigsaw", "killer").orElse(Kind.SUDOKU);
        Order order = Order.of(Sizes.grid(
                        "\"size\"",
                        kind,
                        fields.values()
                                .getOrDefault("size", Shape.CLASSIC.side())
                                .toString()))
                .withStyle(styled ? fields.choice("kind", Style.class).orElseThrow() : Style.PLAIN)
                .withMinimal(fields.flag("minimal"));
        order = fields.choice("symmetry", Symmetry.class)
                .map(order::withSymmetry)
                .orElse(order);
        order = fields.choice("grade", Grade.class).map(order::withGrade).orElse(order);
        order = fields.text("needs").map(order::withNeeds).orElse(order);
        return fields.count("tries", 1, Integer.MAX_VALUE).map(order::withTries).orElse(order);
    }

    private static String about(RequestFields fields, Function<Entry.Valid, String> answer) {
        List<Entry.Valid> entries = firstTwo(fields);
        if (entries.size() > 1) {
            throw new PencilmarkException(
                    entries.get(1).source() + ": a second puzzle starts here; send one in each request");
        }
        return Json.warned(answer.apply(entries.get(0)), entries.get(0));
    }

    /** The field is always the puzzle itself, and never the name of a file. */
    static List<Entry.Valid> firstTwo(RequestFields fields) {
        PuzzleReader reader = new PuzzleReader();
        reader = fields.choice("kind", Kind.class).map(reader::withKind).orElse(reader);
        reader = fields.count("colours", 1, Integer.MAX_VALUE)
                .map(reader::withColours)
                .orElse(reader);
        reader = fields.text("box")
                .map(text -> Sizes.box("\"box\"", text))
                .map(reader::withShape)
                .orElse(reader);
        reader = fields.choice("format", Format.class).map(reader::withFormat).orElse(reader);
        try (Stream<Entry> entries = reader.read(fields.required("puzzle"), SOURCE)) {
            return entries.limit(2).map(ApiRoutes::valid).toList();
        }
    }

    private static Entry.Valid valid(Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    invalid.error(),
                    Json.invalid(invalid.source(), Words.spelling(invalid.kind()), invalid.error()));
        }
        return (Entry.Valid) entry;
    }
}
