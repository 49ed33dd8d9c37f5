package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.pencilmark.author.Checker;
import org.pencilmark.author.ExampleWriter;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Verdict;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark rules check}. */
@Command(
        description = "Look for a false deduction in thousands of positions, and say how useful each rule is.",
        footer = {
            "",
            "Examples:",
            "  pencilmark rules check my-wing.drl --mine",
            "  pencilmark rules check . --puzzles hard.sdm --positions 100000",
            "",
            "Exit status: 0 all are sound; 1 a rule is wrong or never fired; 2 a file has a mistake."
        })
final class RulesCheckCommand extends WorkbenchCommand {
    @Parameters(
            paramLabel = "TARGET",
            description = "A rule file, a folder of them, or a technique's name. Default: the built-in rules.")
    List<String> targets = List.of();

    @Option(
            names = "--positions",
            paramLabel = "N",
            order = 1,
            description = "At least so many for each technique. Default: 5000.")
    long positions = Checker.POSITIONS;

    @Option(
            names = "--puzzles",
            paramLabel = "INPUT",
            order = 2,
            description = "Start from each of these puzzles, and generate none. Repeatable.")
    List<String> puzzles = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "N",
            order = 3,
            description = "The side of the generated puzzles. Default: 9.")
    int size = Shape.CLASSIC.side();

    @Option(
            names = "--mine",
            order = 4,
            description = "Add examples of a sound rule's firings, and near misses, to its example file.")
    boolean mine;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 31,
            description = "Default: all cores. The output does not depend on it.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 32,
            description = "Another seed gives other positions. Default: 0.")
    long seed;

    private Exit worst = Exit.ANSWERED;

    RulesCheckCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Exit work() throws InterruptedException, ExecutionException {
        Checker.Plan plan = plan(ownPuzzles(), positions, seed);
        Workbench bench = new Workbench(choice(targets));
        warnIfRulesArePassedOver(targets);
        for (RuleUnderTest subject : subjects(bench)) {
            worst = worst.orWorse(diagnosing(() -> check(bench, subject, plan)));
        }
        return worst;
    }

    Checker.Plan plan(List<Puzzle> starts, long least, long ownSeed) {
        Usage.require(positions >= 1, "--positions takes 1 or more, not " + positions);
        return new Checker.Plan(least, starts, size, ownSeed, Usage.threads(threads));
    }

    static List<RuleUnderTest> subjects(Workbench bench) {
        List<RuleUnderTest> subjects = bench.rulesUnderTest();
        Usage.require(
                !subjects.isEmpty(),
                "these files hold no technique to check, or none that runs under the variants; constraints are tested by `rules test`");
        return subjects;
    }

    /** A puzzle that cannot be read is reported, and the others are used. */
    private List<Puzzle> ownPuzzles() {
        InputOptions input = new InputOptions();
        input.inputs = puzzles;
        List<Puzzle> read = new ArrayList<>();
        input.entries(terminal.in()).forEach(entry -> {
            if (entry instanceof Entry.Invalid invalid) {
                terminal.warn(Words.printable(invalid.error()));
                worst = Exit.WRONG_INPUT;
            } else {
                read.add(((Entry.Valid) entry).puzzle());
            }
        });
        Usage.require(puzzles.isEmpty() || !read.isEmpty(), "--puzzles gave no puzzle to start from");
        return read;
    }

    private Exit check(Workbench bench, RuleUnderTest subject, Checker.Plan plan) {
        Checker checker = new Checker(bench, subject, plan);
        Verdict verdict;
        try (Progress progress = new Progress(
                terminal, "positions", () -> puzzles.isEmpty() ? OptionalLong.of(positions) : OptionalLong.empty())) {
            verdict = checker.check(position -> progress.advance());
        }
        List<String> mined = mine && !verdict.finds().isEmpty()
                ? checker.mine(verdict).stream().map(ExampleWriter::write).toList()
                : List.of();
        terminal.print(json ? RulesJson.checked(verdict, mined) : verdict.report());
        if (!mined.isEmpty()) {
            keep(bench, subject.file(), mined);
        }
        terminal.flush();
        return verdict.soundness() == Verdict.Soundness.SOUND ? Exit.ANSWERED : Exit.UNANSWERED;
    }

    private void keep(Workbench bench, String ruleFile, List<String> mined) {
        String examples = String.join("\n", mined);
        if (bench.isBuiltIn(ruleFile)) {
            terminal.print(json ? "" : "\n" + examples + "\n");
            return;
        }
        String file = Workbench.examplesFile(ruleFile);
        String before = bench.examplesText(ruleFile);
        new AtomicFile(Path.of(file)).write(before.isBlank() ? examples : before.stripTrailing() + "\n\n" + examples);
        terminal.print(
                json
                        ? ""
                        : "  added " + Words.count(mined.size(), "example") + " to " + Words.printable(file)
                                + "; read them, since they record what the rule does now\n");
    }
}
