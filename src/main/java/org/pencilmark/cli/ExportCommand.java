package org.pencilmark.cli;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.format.PuzzleWriter;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pencilmark export}. */
@Command(
        description = "Write puzzles in another format.",
        footer = {
            "",
            "Formats:",
            "  a puzzle a line   line, numbers, marks-line, hodoku, solo",
            "  a row a line      sdk, ss, sdx, marks, csv, tsv",
            "  other             opensudoku; text, for any kind, which loses nothing",
            "  other kinds       non, pattern (nonograms); loopy (Slitherlink); dimacs (graphs)",
            "  one puzzle's      cover (Knuth's DLX format), cnf (DIMACS), pnml (its Petri net), svg",
            "",
            "Examples:",
            "  pencilmark export --as marks puzzles/easy.sdk",
            "  pencilmark export --as svg --step x-wing puzzles/x-wing.sdk > x-wing.svg"
        })
final class ExportCommand extends Subcommand {
    /** The formats that hold one puzzle, and cannot be read back as one. */
    private static final List<String> MODELS = List.of("cover", "cnf", "pnml", "svg");

    private final Set<String> losses = new HashSet<>();
    private Exit exit = Exit.ANSWERED;

    @Option(names = "--as", paramLabel = "FORMAT", required = true, order = 1, description = "The format to write.")
    String as = "";

    @Mixin
    PictureOptions picture = new PictureOptions();

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Pencilmark pencilmark =
                picture.configure(rules.builder(), as.equalsIgnoreCase("svg")).build();
        try (Stream<Entry> entries = input.entries(terminal.in())) {
            if (MODELS.contains(as.toLowerCase(Locale.ROOT))) {
                List<Entry.Valid> first =
                        entries.<Entry.Valid>mapMulti(this::passValid).limit(2).toList();
                Usage.require(first.size() < 2, "--as " + as + " takes one puzzle, and the input holds several");
                for (Entry.Valid entry : first) {
                    model(pencilmark, entry);
                }
            } else {
                Format format = Usage.format("--as", as, MODELS.toArray(new String[0]));
                Stream<Puzzle> puzzles = entries.<Entry.Valid>mapMulti(this::passValid)
                        .filter(entry -> fits(entry, format))
                        .map(Entry.Valid::puzzle);
                pencilmark.export(puzzles, format, new Out());
            }
        }
        return exit.code();
    }

    private void model(Pencilmark pencilmark, Entry.Valid entry) throws IOException {
        try {
            switch (as.toLowerCase(Locale.ROOT)) {
                case "cnf" -> pencilmark.exportCnf(entry.puzzle(), new Out());
                case "svg" -> picture.draw(pencilmark, entry.puzzle(), new Out());
                case "pnml" -> pencilmark.exportPnml(entry.puzzle(), new Out());
                default -> pencilmark.exportCover(entry.puzzle(), new Out());
            }
        } catch (PencilmarkException e) {
            refuse(entry.source() + ": " + e.getMessage());
        }
    }

    private void passValid(Entry entry, Consumer<Entry.Valid> next) {
        if (entry instanceof Entry.Invalid invalid) {
            refuse(invalid.error());
        } else {
            ((Entry.Valid) entry).warnings().forEach(warning -> terminal.warn(Words.printable(warning)));
            next.accept((Entry.Valid) entry);
        }
    }

    /** Warns, once for each kind of loss, if the format drops something that the puzzle has. */
    private boolean fits(Entry.Valid entry, Format format) {
        Puzzle puzzle = entry.puzzle();
        if (!format.fits(puzzle.shape())) {
            refuse(entry.source() + ": " + PuzzleWriter.misfit(format, puzzle.shape()));
            return false;
        }
        boolean sudoku = entry.kind() == Kind.SUDOKU;
        String keeper = sudoku ? "sdx" : "text";
        lose(
                entry,
                format == Format.DIMACS && Collections.max(puzzle.givensOnly().digits()) > 0,
                "drops the given colours; text keeps them");
        lose(entry, puzzle.hasMarks() && !format.keepsMarks(), "drops the pencil marks; " + keeper + " keeps them");
        lose(
                entry,
                puzzle.hasEnteredDigits() && !format.keepsEnteredDigits(),
                sudoku
                        ? "makes givens of the entered digits; sdx keeps them apart"
                        : "drops what is entered; text keeps it");
        lose(
                entry,
                format != Format.TEXT
                        && format != Format.SS
                        && format != Format.MARKS
                        && format != Format.SOLO
                        && puzzle.shape().boxHeight() > 1
                        && !Shape.ofSide(puzzle.shape().side()).equals(Optional.of(puzzle.shape())),
                "does not record the box shape; give --box again when you read it");
        return true;
    }

    private void lose(Entry entry, boolean lost, String what) {
        if (lost && losses.add(what)) {
            terminal.warn(Words.printable(entry.source() + ": warning: " + as + " " + what));
        }
    }

    private void refuse(String error) {
        terminal.warn(Words.printable(error));
        exit = Exit.WRONG_INPUT;
    }

    /** Standard output, as the API wants it. */
    private final class Out implements Appendable {
        @Override
        public Appendable append(CharSequence text) {
            terminal.print(text);
            return this;
        }

        @Override
        public Appendable append(CharSequence text, int start, int end) {
            return append(text.subSequence(start, end));
        }

        @Override
        public Appendable append(char c) {
            return append(String.valueOf(c));
        }
    }
}
