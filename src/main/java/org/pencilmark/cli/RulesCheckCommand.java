package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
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
record RulesCheckCommand(RulesCheckRequest request, Invocation call, Terminal terminal) {
    private static final Option<Boolean> MINE = Option.flag("mine")
            .withHelp("Add examples of a sound rule's firings, and near misses, to its example file.");

    static Subcommand<?> subcommand() {
        return new Subcommand<>(
                RulesCheckRequest.COMMAND.with(MINE, Invocation.JSON, Invocation.THREADS),
                """
                Examples:
                  pencilmark rules check my-wing.drl --mine
                  pencilmark rules check . --puzzles hard.sdm --positions 100000

                Exit status: 0 all are sound; 1 a rule is wrong or never fired; 2 a file has a mistake.
                """,
                (request, call) -> new RulesCheckCommand(request, call, call.terminal()).run());
    }

    private Exit run() throws Exception {
        // A puzzle that cannot be read is reported, and the others are used.
        List<Entry> entries = call.inputs(request.inputs()).entries().toList();
        List<Puzzle> puzzles = Inputs.valid(entries.stream(), error -> terminal.warn(Words.printable(error)))
                .map(Entry.Valid::puzzle)
                .toList();
        Arguments.require(request.inputs().isEmpty() || !puzzles.isEmpty(), RulesCheckRequest.NO_PUZZLE);
        Exit worst = puzzles.size() < entries.size() ? Exit.WRONG_INPUT : Exit.ANSWERED;

        int threads = call.arguments().get(Invocation.THREADS);
        Workbench.Selection selection = call.settings().select(request.targets());
        Workbench workbench = new Workbench(selection);
        RulesCommands.warnIfFolderIsIgnored(terminal, "check", selection);
        for (RuleUnderTest rule : RulesCheckRequest.rulesToCheck(workbench)) {
            worst = worst.orWorse(
                    call.reportingErrors(() -> check(workbench, request.checker(workbench, rule, puzzles, threads))));
        }
        return worst;
    }

    private Exit check(Workbench workbench, Checker checker) {
        OptionalLong total = request.inputs().isEmpty() ? OptionalLong.of(request.positions()) : OptionalLong.empty();
        Verdict verdict;
        try (Progress progress = new Progress(terminal, "positions", () -> total)) {
            verdict = checker.check(position -> progress.advance());
        }
        List<String> mined = call.arguments().get(MINE) && !verdict.firings().isEmpty()
                ? checker.mine(verdict).stream().map(ExampleWriter::write).toList()
                : List.of();
        call.print(RulesCheckRequest.json(verdict).putIfAny("mined", mined), verdict.report());
        if (!mined.isEmpty()) {
            String note = save(workbench, verdict.tested().file(), mined);
            terminal.print(call.json() ? "" : note);
        }
        terminal.flush();
        return Exit.answeredIf(verdict.soundness() == Verdict.Soundness.SOUND);
    }

    /** Adds the examples to the rule's file, and says so. A built-in rule has no file, so its examples are shown instead. */
    private static String save(Workbench workbench, String ruleFile, List<String> mined) {
        String examples = String.join("\n", mined);
        if (workbench.isBuiltIn(ruleFile)) {
            return "\n" + examples + "\n";
        }
        String file = Workbench.examplesFile(ruleFile);
        String before = workbench.examplesText(ruleFile);
        new AtomicFile(Path.of(file)).write(before.isBlank() ? examples : before.stripTrailing() + "\n\n" + examples);
        return "  added " + Words.count(mined.size(), "example") + " to " + Words.printable(file)
                + "; read them, since they record what the rule does now\n";
    }
}
