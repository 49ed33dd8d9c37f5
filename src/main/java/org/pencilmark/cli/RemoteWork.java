package org.pencilmark.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.author.Checker;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Verdict;
import org.pencilmark.author.Workbench;
import org.pencilmark.cli.RemoteCall.Row;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Order;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** The loaded rules of a {@link RemoteCall}, ready for pieces of its work. Thread-safe. */
public abstract sealed class RemoteWork {
    private final PuzzleReader reader;

    private RemoteWork(InputOptions input) {
        reader = input.reader();
    }

    /** The puzzle in one line of a file or one field of a table; nothing for a blank or a comment. */
    public Optional<Entry> read(String source, String text) {
        List<Entry> entries = reader.read(text, source).limit(2).toList();
        if (entries.size() > 1) {
            return Optional.of(
                    new Entry.Invalid(source, source + ": there are several puzzles here; give each its own row"));
        }
        // The reader counts the text's own lines after the source. Only a text with nothing in it has none.
        if (entries.get(0) instanceof Entry.Invalid invalid) {
            return invalid.source().equals(source)
                    ? Optional.empty()
                    : Optional.of(new Entry.Invalid(
                            source,
                            source + invalid.error().substring(source.length()).replaceFirst("^:\\d+", ""),
                            invalid.kind()));
        }
        Entry.Valid valid = (Entry.Valid) entries.get(0);
        return Optional.of(new Entry.Valid(source, valid.puzzle(), valid.warnings()));
    }

    /** The row for text that is no puzzle. */
    public static Row invalid(Entry.Invalid entry) {
        return row(Report.invalid(entry, entry.error(), true));
    }

    private static Row row(Report report) {
        return new Row(
                report.output().strip(),
                report.outcome(),
                report.exit() == Exit.UNANSWERED && !report.warnings().isEmpty());
    }

    /** For the commands that give each puzzle an answer. */
    public static final class Answering extends RemoteWork {
        private final BatchCommand command;
        private final Pencilmark pencilmark;

        Answering(BatchCommand command) {
            super(command.input);
            this.command = command;
            command.json = true;
            pencilmark = command.builder().build();
        }

        public Row answer(Entry entry) {
            return row(Report.answering(entry, true, valid -> command.answer(pencilmark, valid)));
        }
    }

    /** For {@code generate}. */
    public static final class Generating extends RemoteWork {
        private final GenerateCommand command;
        private final Order order;
        private final Pencilmark pencilmark;

        Generating(GenerateCommand command) {
            super(new InputOptions());
            this.command = command;
            command.json = true;
            order = command.order();
            pencilmark = command.batch.configure(command.rules.builder()).build();
        }

        public long count() {
            return command.count;
        }

        public long seed() {
            return command.seed;
        }

        /** The seed of each puzzle, in order. */
        public LongStream seeds() {
            return command.seeds();
        }

        /** The puzzle of a seed, or an invalid row that says why there is none. */
        public Row generate(long seed) {
            Report report = command.report(pencilmark, order, seed);
            if (report.exit() == Exit.ANSWERED) {
                return row(report);
            }
            return new Row(
                    invalid(new Entry.Invalid(
                                    "generate",
                                    String.join("\n", report.warnings()),
                                    order.shape().kind()))
                            .json(),
                    report.outcome(),
                    true);
        }

        /** Makes the first puzzle, or throws why it cannot be made. */
        public void tryFirst() {
            Report report =
                    command.report(pencilmark, order, seeds().findFirst().orElseThrow());
            Usage.require(report.exit() == Exit.ANSWERED, String.join("\n", report.warnings()));
        }
    }

    /** For {@code rules check}. */
    public static final class Checking extends RemoteWork {
        private final RulesCheckCommand command;
        private final Workbench bench;
        private final List<RuleUnderTest> subjects;

        Checking(RulesCheckCommand command) {
            super(new InputOptions());
            this.command = command;
            command.threads = 1;
            command.plan(List.of(), command.positions, command.seed);
            bench = new Workbench(command.choice(command.targets));
            subjects = RulesCheckCommand.subjects(bench);
        }

        /** How many techniques and contradictions there are to check. */
        public int subjects() {
            return subjects.size();
        }

        /**
         * The verdict on one subject from one share of the positions. It is the command line's for those positions and
         * puzzles, with the share's number added to the seed.
         */
        public String check(int subject, int share, int shares, List<Puzzle> puzzles) {
            Checker.Plan plan = command.plan(puzzles, (command.positions - 1) / shares + 1, command.seed + share);
            try {
                Verdict verdict = new Checker(bench, subjects.get(subject), plan).check(position -> {});
                return RulesJson.checked(verdict, List.of()).strip();
            } catch (PencilmarkException e) {
                return RulesJson.invalid(e).strip();
            }
        }

        public long positions() {
            return command.positions;
        }
    }
}
