package org.pencilmark.cli;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.format.Sizes;
import org.pencilmark.json.Json;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Generated;
import org.pencilmark.puzzle.Grade;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Style;
import org.pencilmark.puzzle.Symmetry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pencilmark generate}. */
@Command(
        description = "Make new puzzles that have one solution, and print one a line.",
        footer = {
            "",
            "Examples:",
            "  pencilmark generate --count 10 --symmetry rotate-180",
            "  pencilmark generate --needs x-wing --seed 7 | pencilmark solve --explain -"
        })
final class GenerateCommand extends Subcommand {

    @Option(names = "--count", paramLabel = "N", order = 1, description = "How many. Default: 1.")
    long count = 1;

    @Option(
            names = "--size",
            paramLabel = "N",
            order = 2,
            description = "The side of the grid, or WxH; a graph's vertices, or COLOURSxVERTICES. Default: 9.")
    String size = "9";

    @Option(
            names = "--symmetry",
            paramLabel = "SYMMETRY",
            order = 3,
            description = "none (default), rotate-180, rotate-90, mirror, flip or diagonal.")
    String symmetry = "none";

    @Option(names = "--minimal", order = 4, description = "Leave no given that the puzzle could do without.")
    boolean minimal;

    @Option(
            names = "--needs",
            paramLabel = "TECHNIQUE",
            order = 5,
            description =
                    "The rules must finish the puzzle, and use this technique or family where nothing cheaper applies.")
    @Nullable
    String needs;

    @Option(
            names = "--grade",
            paramLabel = "GRADE",
            order = 5,
            description = "What `rate` must say: easy, medium, hard, diabolical or beyond.")
    @Nullable
    String grade;

    @Option(
            names = "--tries",
            paramLabel = "N",
            order = 6,
            description = "Give up after this many tries at one puzzle. Default: 10000 up to 9x9, and fewer above.")
    @Nullable
    Integer tries;

    @Option(names = "--json", order = 10, description = "Print one JSON object a line.")
    boolean json;

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Mixin
    BatchOptions batch = new BatchOptions();

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 32,
            description = "The same seed gives the same puzzles. Default: a new one.")
    long seed = new SplittableRandom().nextLong();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            order = 42,
            description = "sudoku (default), jigsaw, killer, nonogram, slitherlink, queens or colouring.")
    String kind = "sudoku";

    GenerateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        Order order = order();
        Pencilmark pencilmark = batch.configure(rules.builder()).build();
        return new Batch(terminal, batch.threads)
                .stoppingAtFailure()
                .run(
                        seeds().boxed(),
                        own -> report(pencilmark, order, own),
                        new Progress(terminal, "puzzles", () -> OptionalLong.of(count)))
                .code();
    }

    /** Each puzzle has a seed of its own, so it does not matter which thread or machine makes it. */
    LongStream seeds() {
        return new SplittableRandom(seed).longs(count);
    }

    Order order() {
        Usage.require(count >= 1, "--count takes 1 or more, not " + count);
        Style style = kind.matches("(?i)jigsaw|killer") ? Usage.choose("--kind", kind, Style.class) : Style.PLAIN;
        Order order = Order.of(Sizes.grid(
                        "--size", style == Style.PLAIN ? Usage.kind(kind, "jigsaw", "killer") : Kind.SUDOKU, size))
                .withStyle(style)
                .withSymmetry(Usage.choose("--symmetry", symmetry, Symmetry.class))
                .withMinimal(minimal);
        order = needs == null ? order : order.withNeeds(needs);
        order = grade == null ? order : order.withGrade(Usage.choose("--grade", grade, Grade.class));
        return tries == null ? order : order.withTries(tries);
    }

    Report report(Pencilmark pencilmark, Order order, long own) {
        try {
            Generated generated = pencilmark.generate(order, own);
            if (generated instanceof Generated.Unmet unmet) {
                return new Report("", List.of(unmet.reason()), "unmet", Exit.UNANSWERED);
            }
            Puzzle puzzle = ((Generated.Made) generated).puzzle();
            StringBuilder line = new StringBuilder();

            pencilmark.export(Stream.of(puzzle), Format.briefest(puzzle), line);
            return new Report(
                    json ? Json.generated(line.toString().strip(), puzzle) : line.toString(),
                    List.of(),
                    "made",
                    Exit.ANSWERED);
        } catch (IOException | RuntimeException | OutOfMemoryError thrown) {
            return new Report("", List.of(Report.explain(thrown)), "failed", Exit.WRONG_INPUT);
        }
    }
}
