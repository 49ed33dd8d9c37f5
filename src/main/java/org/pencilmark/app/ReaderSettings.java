package org.pencilmark.app;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.PuzzleReader;
import org.pencilmark.format.Sizes;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Words;

/** How puzzles are read. A setting that is null is detected from the input. */
public record ReaderSettings(
        @Nullable Kind kind,
        @Nullable Integer colours,
        @Nullable String box,
        @Nullable Format format) implements Serializable {
    /** Each front end finds the puzzles in its own way: in files and arguments, on a cluster, or in the field itself. */
    public static final Option<List<String>> INPUT = Option.texts("puzzle", "INPUT")
            .withHelp("A file, - for standard input, or the puzzle itself.")
            .asPositional()
            .asRequired();

    private static final Option<String> BOX = Option.text("box", "RxC")
            .withHelp(40, "The rows and columns of a box. Default: as square as can be, wider than high.");
    private static final Option<Format> FORMAT = Option.choice("format", Format.values())
            .withHelp(
                    41,
                    "The input's format, if detection errs: line for a puzzle a line, sdk for a row a line, or any other that export writes.");
    static final Option<Kind> KIND = Option.choice("kind", Kind.values())
            .withHelp(
                    42,
                    "The kind of puzzle, if detection errs: "
                            + Words.or(Stream.of(Kind.values())
                                    .map(Words::spelling)
                                    .toList()) + ".");
    private static final Option<Integer> COLOURS =
            Option.amount("colours", "K").withHelp(43, "How many colours a graph may have. Default: the fewest.");

    /** The options that override what is detected. */
    static final List<Option<?>> DETECTION = List.of(KIND, BOX, FORMAT, COLOURS);

    static final List<Option<?>> OPTIONS = List.of(INPUT, KIND, BOX, FORMAT, COLOURS);

    public static ReaderSettings from(Arguments arguments) {
        ReaderSettings settings = new ReaderSettings(
                arguments.find(KIND).orElse(null),
                arguments.find(COLOURS).orElse(null),
                arguments.find(BOX).orElse(null),
                arguments.find(FORMAT).orElse(null));
        // Wrong values are refused here, where the front end's name for the option is known.
        settings.reader(arguments.spelling(BOX.name()));
        return settings;
    }

    public PuzzleReader reader() {
        return reader(BOX.name());
    }

    private PuzzleReader reader(String boxOption) {
        PuzzleReader reader = new PuzzleReader();
        reader = kind == null ? reader : reader.withKind(kind);
        reader = colours == null ? reader : reader.withColours(colours);
        reader = box == null ? reader : reader.withShape(Sizes.box(boxOption, box));
        return format == null ? reader : reader.withFormat(format);
    }
}
