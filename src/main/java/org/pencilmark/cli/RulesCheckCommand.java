package org.pencilmark.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.AtomicFile;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Option;
import org.pencilmark.app.RulesCheckRequest;
import org.pencilmark.author.Checker;
import org.pencilmark.author.ExampleWriter;
import org.pencilmark.author.RuleUnderTest;
import org.pencilmark.author.Verdict;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** {@code pencilmark rules check}. */
final class RulesCheckCommand {
    private static final Option<Boolean> MINE = Option.flag("mine")
            .withHelp("Add examples of a sound rule's firings, and near misses, to its example file.");

    private final Invocation call;
    private final Terminal terminal;
    private final RulesCheckRequest request;
    private Exit worst = Exit.ANSWERED;

    private RulesCheckCommand(RulesCheckRequest request, Invocation call) {
        this.call = call;
        terminal = call.terminal();
        this.request = request;
    }

    static Subcommand<?> subcommand() {
        return new Subcommand<>(
                RulesCheckRequest.COMMAND.with(MINE, Invocation.JSON, Invocation.THREADS),
                """
                Examples:
                  pencilmark rules check my-wing.drl --mine
                  pencilmark rules check . --puzzles hard.sdm --positions 100000

                Exit status: 0 all are sound; 1 a rule is wrong or never fired; 2 a file has a mistake.
                """,
                (request, call) -> new RulesCheckCommand(request, call).run());
    }

    private Exit run() throws IOException, InterruptedException, ExecutionException {
        List<Puzzle> puzzles = readPuzzles();
        int threads = call.arguments().get(Invocation.THREADS);
        Workbench.Selection selection = call.settings().select(request.targets());
        Workbench bench = new Workbench(selection);
        RulesCommands.warnIfFolderIsIgnored(terminal, "check", selection);
        for (RuleUnderTest rule : RulesCheckRequest.rulesToCheck(bench)) {
            worst = worst.orWorse(call.diagnosing(() -> check(bench, request.checker(bench, rule, puzzles, threads))));
        }
        return worst;
    }

    /** A puzzle that cannot be read is reported, and the others are used. */
    private List<Puzzle> readPuzzles() {
        List<Puzzle> read = new ArrayList<>();
        call.inputs(request.inputs()).entries().forEach(entry -> {
            if (entry instanceof Entry.Invalid invalid) {
                terminal.warn(Words.printable(invalid.error()));
                worst = Exit.WRONG_INPUT;
            } else {
                read.add(((Entry.Valid) entry).puzzle());
            }
        });
        Arguments.require(request.inputs().isEmpty() || !read.isEmpty(), RulesCheckRequest.NO_PUZZLE);
        return read;
    }

    private Exit check(Workbench bench, Checker checker) {
        OptionalLong total = request.inputs().isEmpty() ? OptionalLong.of(request.positions()) : OptionalLong.empty();
        Verdict verdict;
        try (Progress progress = new Progress(terminal, "positions", () -> total)) {
            verdict = checker.check(position -> progress.advance());
        }
        List<String> mined = call.arguments().get(MINE) && !verdict.finds().isEmpty()
                ? checker.mine(verdict).stream().map(ExampleWriter::write).toList()
                : List.of();
        call.print(RulesCheckRequest.json(verdict).putIfAny("mined", mined), verdict.report());
        if (!mined.isEmpty()) {
            String note = save(bench, verdict.tested().file(), mined);
            terminal.print(call.json() ? "" : note);
        }
        terminal.flush();
        return Exit.answeredIf(verdict.soundness() == Verdict.Soundness.SOUND);
    }

    /** Adds the examples to the rule's file, and says so. A built-in rule has no file, so its examples are shown instead. */
    private static String save(Workbench bench, String ruleFile, List<String> mined) {
        String examples = String.join("\n", mined);
        if (bench.isBuiltIn(ruleFile)) {
            return "\n" + examples + "\n";
        }
        String file = Workbench.examplesFile(ruleFile);
        String before = bench.examplesText(ruleFile);
        new AtomicFile(Path.of(file)).write(before.isBlank() ? examples : before.stripTrailing() + "\n\n" + examples);
        return "  added " + Words.count(mined.size(), "example") + " to " + Words.printable(file)
                + "; read them, since they record what the rule does now\n";
    }
}
