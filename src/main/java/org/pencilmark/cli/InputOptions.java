package org.pencilmark.cli;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.PuzzleReader;
import org.pencilmark.format.Sizes;
import org.pencilmark.puzzle.Entry;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where the puzzles come from, and how they are read. */
final class InputOptions {

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "A file, - for standard input, or the puzzle itself.")
    List<String> inputs = List.of();

    @Option(
            names = "--box",
            paramLabel = "RxC",
            order = 40,
            description = "The rows and columns of a box. Default: as square as can be, wider than high.")
    @Nullable
    String box;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 41,
            description =
                    "The input's format, if detection errs: line for a puzzle a line, sdk for a row a line, or any other that export writes.")
    @Nullable
    String format;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            order = 42,
            description = "The kind of puzzle, if detection errs: sudoku, nonogram, slitherlink, queens or colouring.")
    @Nullable
    String kind;

    @Option(
            names = {"--colours", "--colors"},
            paramLabel = "K",
            order = 43,
            description = "How many a graph may have. Default: the fewest.")
    @Nullable
    Integer colours;

    Stream<Entry> entries(InputStream stdin) {

        Usage.require(Collections.frequency(inputs, "-") < 2, "standard input can be read only once; give - once");
        PuzzleReader reader = reader();
        return IntStream.range(0, inputs.size()).boxed().flatMap(index -> open(reader, index, stdin));
    }

    /** How many entries there are, if the inputs can be read a second time to find out. */
    OptionalLong count() {
        boolean repeatable = inputs.stream()
                .allMatch(input -> file(input).map(Files::isRegularFile).orElse(!input.equals("-")));
        return repeatable
                ? OptionalLong.of(entries(InputStream.nullInputStream()).count())
                : OptionalLong.empty();
    }

    PuzzleReader reader() {
        PuzzleReader reader = new PuzzleReader();
        reader = kind == null ? reader : reader.withKind(Usage.kind(kind));
        reader = colours == null ? reader : reader.withColours(colours);
        reader = box == null ? reader : reader.withShape(Sizes.box("--box", box));
        return format == null ? reader : reader.withFormat(Usage.format("--format", format));
    }

    private Stream<Entry> open(PuzzleReader reader, int index, InputStream stdin) {
        String input = inputs.get(index);
        if (input.equals("-")) {
            return reader.read(stdin, "stdin");
        }
        Optional<Path> file = file(input);
        if (input.endsWith(".drl")) {
            return Stream.of(
                    new Entry.Invalid(input, input + ": this is a rule file, not a puzzle; write --rules " + input));
        }
        if (file.isPresent() && Files.isDirectory(file.get())) {
            return Stream.of(new Entry.Invalid(
                    input,
                    input + ": this is a folder; name its files, as in "
                            + file.get().resolve("*")));
        }
        return file.map(reader::read)
                .orElseGet(() -> reader.read(input, inputs.size() == 1 ? "argument" : "argument " + (index + 1)));
    }

    /** The file that an input names; empty if there is no such file and the input looks like a puzzle. */
    private static Optional<Path> file(String input) {
        Path path;
        try {
            path = Path.of(input);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
        long letters = input.chars().filter(Character::isLetter).count();
        boolean puzzle = input.isBlank()
                || input.contains("\n")
                || input.matches("(:|\\d+(x\\d+|j|t)\\w*[:#]|https?://|puzz\\.link/|queens \\d).*")
                || (!input.matches(".*\\.[a-z]{2,10}")
                        && (3 * letters < input.length() || (input.length() >= 81 && !input.contains("/"))));
        return input.equals("-") || input.isEmpty() || (puzzle && !Files.exists(path))
                ? Optional.empty()
                : Optional.of(path);
    }
}
