package org.pencilmark.cli;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.author.Profiler;
import org.pencilmark.author.Workbench;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code pencilmark rules profile}. */
@Command(
        description = "Solve puzzles by the rules alone, and show each rule's time, matches and firings.",
        footer = {"", "Example:", "  pencilmark generate --count 500 | pencilmark rules profile --rules my-rules -"})
final class RulesProfileCommand extends WorkbenchCommand {
    /** So many puzzles are solved once before they are timed. */
    private static final int REHEARSALS = 100;

    @Mixin
    InputOptions input = new InputOptions();

    RulesProfileCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Exit work() throws InterruptedException, ExecutionException {
        Stream<Entry> entries = input.entries(terminal.in());
        Profiler profiler = new Profiler(new Workbench(choice(List.of())), rules.variants);
        AtomicInteger started = new AtomicInteger();
        // On one thread, so that no rule is charged with the time that it waited for a core.
        Batch batch = new Batch(terminal, 1);
        Exit exit = batch.run(
                entries,
                entry -> Report.answering(
                        entry,
                        json,
                        valid -> Report.of(
                                "", profiler.solve(valid.puzzle(), started.incrementAndGet() <= REHEARSALS), true)),
                new Progress(terminal, "puzzles", input::count));
        List<Profiler.RuleWork> rows = profiler.rows();
        terminal.print(
                json ? rows.stream().map(RulesJson::profiled).collect(Collectors.joining()) : RulesText.profile(rows));
        terminal.warn(batch.summary());
        return exit;
    }
}
