package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.pencilmark.author.Outcome;
import org.pencilmark.author.Tester;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pencilmark rules test}. */
@Command(
        description = "Run the examples that stand beside each rule file.",
        footer = {
            "",
            "Example:",
            "  pencilmark rules test --watch my-rules",
            "",
            "Exit status: 0 all pass; 1 a rule fails or lacks examples; 2 a file has a mistake."
        })
final class RulesTestCommand extends WorkbenchCommand {
    @Parameters(
            paramLabel = "TARGET",
            description = "A rule file, a folder of them, or a technique's name. Default: the built-in rules.")
    List<String> targets = List.of();

    @Option(names = "--watch", order = 1, description = "Run again whenever a rule or its examples are saved.")
    boolean watch;

    RulesTestCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Exit work() throws InterruptedException, ExecutionException {
        Workbench.Selection choice = choice(targets);
        if (!watch) {
            Exit exit = test(choice, Set.of());
            warnIfRulesArePassedOver(targets);
            return exit;
        }
        Usage.require(
                !choice.paths().isEmpty(),
                "--watch needs a rule file or a folder to watch, as in: rules test --watch .");
        RuleWatcher watcher = new RuleWatcher(choice.paths());
        for (Set<Path> saved = Set.of(); ; saved = watcher.awaitChange()) {
            Set<Path> first = saved;
            diagnosing(() -> test(choice, first));
            terminal.warn("Watching for changes; Ctrl-C ends it.\n");
        }
    }

    /** What was just saved goes first, since that is the verdict that the author is waiting for. */
    private Exit test(Workbench.Selection choice, Set<Path> saved) throws InterruptedException, ExecutionException {
        Workbench bench = new Workbench(choice);
        List<String> files = new ArrayList<>(bench.files());
        files.sort(Comparator.comparing(
                file -> !saved.contains(Path.of(file)) && !saved.contains(Path.of(Workbench.examplesFile(file)))));
        Exit worst = Exit.ANSWERED;
        int failed = 0;
        for (String file : files) {
            Exit exit = diagnosing(() -> test(bench, file));
            failed += exit == Exit.ANSWERED ? 0 : 1;
            worst = worst.orWorse(exit);
        }
        terminal.print(
                json || files.size() == 1
                        ? ""
                        : Words.count(files.size(), "rule file") + ": "
                                + (failed == 0 ? "all pass" : failed + " failed") + "\n");
        return worst;
    }

    private Exit test(Workbench bench, String file) {
        Tester tester = new Tester(bench, file);
        List<Outcome> outcomes = tester.runAll();
        List<Outcome> failures =
                outcomes.stream().filter(outcome -> !outcome.passed()).toList();
        if (json) {
            terminal.print(RulesJson.tested(file, outcomes, tester.warnings()));
        } else {
            String verdict = new GridText(terminal.hasColour()).verdict(failures.isEmpty());
            terminal.print(verdict + " " + Words.printable(file)
                    + (failures.isEmpty() ? ": " + Words.count(outcomes.size(), "example") : "") + "\n");
            failures.forEach(failure -> terminal.print(failure.report().indent(2) + "\n"));
            tester.warnings().forEach(warning -> terminal.warn(Words.printable(warning)));
        }
        terminal.flush();
        return failures.isEmpty() ? Exit.ANSWERED : Exit.UNANSWERED;
    }
}
