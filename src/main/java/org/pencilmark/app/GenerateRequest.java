package org.pencilmark.app;

import java.io.Serializable;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.format.Areas;
import org.pencilmark.format.Sizes;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;

/**
 * {@code generate}. It holds the parts of an {@link Order}, since Spark cannot serialize the order itself.
 *
 * @param layout what {@link #FROM} gave, in place of the kind and the size
 */
public record GenerateRequest(
        long count,
        long seed,
        Kind kind,
        Style style,
        String size,
        Symmetry symmetry,
        boolean minimal,
        @Nullable String needs,
        boolean practice,
        @Nullable Grade grade,
        @Nullable Integer tries,
        @Nullable Puzzle layout)
        implements Serializable {
    public static final Option<Long> COUNT = Option.atLeast("count", 1).withHelp("How many. Default: 1.");

    /** Not part of the {@link #COMMAND}: a front end that offers it reads the puzzle in its own way, for {@link #startingFrom}. */
    public static final Option<String> FROM = Option.text("from", "INPUT")
            .withHelp("Keep this puzzle's clues and givens, and add the fewest givens that can be found.");

    private static final Option<Enum<?>> KIND = Option.choice("kind", "KIND", Kind.values(), Style.JIGSAW, Style.KILLER)
            .withHelp(42, "sudoku (default), jigsaw, killer, nonogram, slitherlink, queens or colouring.");
    private static final Option<String> SIZE = Option.of(
                    "size", Option.Type.TEXT, "N", call -> call.value("size").map(Object::toString))
            .withHelp("The side of the grid, or WxH; a graph's vertices, or COLOURSxVERTICES. Default: 9.");
    private static final Option<Symmetry> SYMMETRY = Option.choice("symmetry", Symmetry.values())
            .withHelp("none (default), rotate-180, rotate-90, mirror, flip or diagonal.");
    private static final Option<Boolean> MINIMAL =
            Option.flag("minimal").withHelp("Leave no given that the puzzle could do without.");
    private static final Option<String> NEEDS = Option.text("needs", "TECHNIQUE")
            .withHelp(
                    "The rules must finish the puzzle, and use this technique or family where nothing cheaper applies.");
    private static final Option<Boolean> PRACTICE = Option.flag("practice")
            .withHelp("The needed technique is the hardest step, and comes in the first quarter of the steps.");
    private static final Option<Grade> GRADE = Option.choice("grade", Grade.values())
            .withHelp("What `rate` must say: easy, medium, hard, diabolical or beyond.");
    private static final Option<Integer> TRIES = Option.amount("tries", "N")
            .withHelp("Give up after this many tries at one puzzle. Default: 10000 up to 9x9, and fewer above.");
    private static final Option<Long> SEED =
            EngineSettings.SEED.withHelp("The same seed gives the same puzzles. Default: a new one.");

    public static final Command<GenerateRequest> COMMAND = Command.withRules(
            "Make new puzzles that have one solution, and print one a line.",
            GenerateRequest::from,
            EngineSettings.TIMEOUT,
            SEED,
            COUNT,
            KIND,
            SIZE,
            SYMMETRY,
            MINIMAL,
            NEEDS,
            PRACTICE,
            GRADE,
            TRIES);

    private static GenerateRequest from(Arguments arguments) {
        Enum<?> kindOrStyle = arguments.find(KIND).orElse(Style.PLAIN);
        GenerateRequest request = new GenerateRequest(
                arguments.find(COUNT).orElse(1L),
                arguments.find(SEED).orElseGet(() -> new SplittableRandom().nextLong()),
                kindOrStyle instanceof Kind chosen ? chosen : Kind.DEFAULT,
                kindOrStyle instanceof Style chosen ? chosen : Style.PLAIN,
                arguments.find(SIZE).orElse("9"),
                arguments.find(SYMMETRY).orElse(Symmetry.NONE),
                arguments.get(MINIMAL),
                arguments.find(NEEDS).orElse(null),
                arguments.get(PRACTICE),
                arguments.find(GRADE).orElse(null),
                arguments.find(TRIES).orElse(null),
                null);
        for (Option<?> settled : List.of(KIND, SIZE)) {
            Arguments.require(
                    arguments.find(FROM).isEmpty() || arguments.find(settled).isEmpty(),
                    "the puzzle of " + arguments.spelling(FROM.name()) + " has its own " + settled.name()
                            + "; leave out " + arguments.spelling(settled.name()));
        }
        Arguments.require(
                !request.practice || request.needs != null,
                arguments.spelling(PRACTICE.name()) + " takes a technique to practise; name one with "
                        + arguments.spelling(NEEDS.name()));
        // An impossible order is refused here, before any rule is loaded.
        request.order(arguments.spelling(SIZE.name()));
        return request;
    }

    /** The same request for a setter's layout. It throws if the two do not go together. */
    public GenerateRequest startingFrom(Puzzle given) {
        GenerateRequest request = new GenerateRequest(
                count,
                seed,
                given.shape().kind(),
                style,
                size,
                symmetry,
                minimal,
                needs,
                practice,
                grade,
                tries,
                given);
        request.order(SIZE.name());
        return request;
    }

    /** Each puzzle has a seed of its own, so it does not matter which thread or machine makes it. */
    public LongStream seeds() {
        return new SplittableRandom(seed).longs(count);
    }

    public Shape shape() {
        return order(SIZE.name()).shape();
    }

    public long firstSeed() {
        return seeds().findFirst().orElseThrow();
    }

    /** Makes the puzzle of one of the {@link #seeds}. If the order is not met, the report's warning says why. */
    public Report answer(Pencilmark pencilmark, long puzzleSeed, boolean json) {
        Generated generated = pencilmark.generate(order(SIZE.name()), puzzleSeed);
        if (generated instanceof Generated.Unmet unmet) {
            return new Report("", List.of(unmet.reason()), "unmet", Exit.UNANSWERED);
        }
        Puzzle puzzle = ((Generated.Made) generated).puzzle();
        String text = Writable.text(out -> pencilmark.export(Stream.of(puzzle), formatOf(puzzle), out));
        return new Report(json ? json(puzzle, text.strip()).line() : text, List.of(), "made", Exit.ANSWERED);
    }

    /** Where no one line holds the clues, a plain grid follows them, since a new puzzle has no pencil marks to show. */
    private Format formatOf(Puzzle puzzle) {
        if (layout != null && Areas.isLatinSquare(puzzle) && puzzle.clues().isEmpty()) {
            // A bare grid would be read back with the usual boxes.
            return Format.TEXT;
        }
        Format briefest = Format.briefest(puzzle);
        Format plain = puzzle.shape().side() > 9 ? Format.NUMBERS : Format.SDK;
        return briefest == Format.TEXT && plain.fits(puzzle.shape()) ? plain : briefest;
    }

    /** As {@link #answer}, for a batch: what is thrown becomes a report too. */
    public Report report(Pencilmark pencilmark, long puzzleSeed, boolean json) {
        try {
            return answer(pencilmark, puzzleSeed, json);
        } catch (RuntimeException | OutOfMemoryError thrown) {
            return new Report("", List.of(Report.explain(thrown)), "failed", Exit.WRONG_INPUT);
        }
    }

    private Order order(String sizeOption) {
        Order order = (layout == null ? Order.of(Sizes.grid(sizeOption, kind, size)) : Order.from(layout))
                .withStyle(style)
                .withSymmetry(symmetry)
                .withMinimal(minimal);
        order = needs == null ? order : order.withNeeds(needs).withPractice(practice);
        order = grade == null ? order : order.withGrade(grade);
        return tries == null ? order : order.withTries(tries);
    }

    private JsonObject json(Puzzle puzzle, String text) {
        JsonObject json = new JsonObject().put("kind", kind).put("puzzle", text);
        long givens = givens(puzzle);
        if (layout != null) {
            return json.put("givens", givens).put("added", givens - givens(layout.givensOnly()));
        }
        return kind.isBinary() ? json : json.put("givens", givens);
    }

    private static long givens(Puzzle puzzle) {
        return puzzle.digits().stream().filter(digit -> digit != 0).count();
    }
}
