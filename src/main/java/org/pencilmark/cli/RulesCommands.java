package org.pencilmark.cli;

import java.io.File;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.pencilmark.app.Command;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Option;
import org.pencilmark.app.Report;
import org.pencilmark.app.RulesListRequest;
import org.pencilmark.app.RulesNewRequest;
import org.pencilmark.app.RulesPackageRequest;
import org.pencilmark.app.RulesProfileRequest;
import org.pencilmark.author.Profiler;
import org.pencilmark.author.TechniqueReference;
import org.pencilmark.author.Workbench;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.pack.RulePackager;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code pencilmark rules}, and those of its subcommands that take only a few lines. */
final class RulesCommands {
    private static final Option<Boolean> MARKDOWN =
            Option.flag("markdown", "Print a page for a manual.").at(11);

    /** The work of a subcommand. */
    interface Action {
        Exit run(Invocation call) throws InterruptedException, ExecutionException;
    }

    private RulesCommands() {}

    static CommandLine bind(Terminal terminal) {
        CommandSpec rules = CommandSpec.create();
        rules.usageMessage()
                .description("Write, test, inspect and package rule files.")
                .synopsisSubcommandLabel("COMMAND");
        return new CommandLine(rules)
                .addSubcommand("list", list().bind(terminal))
                .addSubcommand("new", create().bind(terminal))
                .addSubcommand("test", RulesTestCommand.subcommand().bind(terminal))
                .addSubcommand("check", RulesCheckCommand.subcommand().bind(terminal))
                .addSubcommand("why", RulesWhyCommand.subcommand().bind(terminal))
                .addSubcommand("profile", profile().bind(terminal))
                .addSubcommand("package", pack().bind(terminal));
    }

    /** A subcommand that any mistake ends with its diagnostics, which {@code --json} prints too. */
    static Subcommand diagnosing(Command<?> command, String footer, Action action) {
        return new Subcommand(
                command, footer, call -> call.diagnosing(() -> action.run(call)).code());
    }

    /** Someone who forgets the dot must not think that this folder's rules were tested. */
    static void warnIfFolderIsIgnored(Invocation call, String subcommand, Workbench.Selection selection) {
        String[] here = new File(".").list((folder, name) -> name.endsWith(".drl"));
        if (selection.targets().isEmpty() && selection.paths().isEmpty() && here != null && here.length > 0) {
            call.terminal()
                    .warn("These are the built-in rules. For the rule files in this folder, add a dot: rules "
                            + subcommand + " .");
        }
    }

    private static Subcommand list() {
        return new Subcommand(RulesListRequest.COMMAND.with(Invocation.JSON, MARKDOWN), "", call -> {
            List<Technique> techniques = RulesListRequest.COMMAND
                    .read(call.arguments())
                    .answer(call.settings().load());
            if (call.json()) {
                techniques.forEach(technique ->
                        call.terminal().print(RulesListRequest.json(technique).line()));
            } else {
                boolean markdown = call.arguments().get(MARKDOWN);
                call.terminal()
                        .print(markdown ? TechniqueReference.markdown(techniques) : RulesText.techniques(techniques));
            }
            return Exit.ANSWERED.code();
        });
    }

    private static Subcommand create() {
        String footer = "Example:\n  pencilmark rules new my-wing";
        return new Subcommand(RulesNewRequest.COMMAND.with(Invocation.ONE_JSON), footer, call -> {
            RulesNewRequest.Created created =
                    RulesNewRequest.COMMAND.read(call.arguments()).answer();
            call.terminal().print(call.json() ? created.json().line() : RulesText.created(created));
            return Exit.ANSWERED.code();
        });
    }

    private static Subcommand profile() {
        String footer = "Example:\n  pencilmark generate --count 500 | pencilmark rules profile --rules my-rules -";
        return diagnosing(RulesProfileRequest.COMMAND.with(Invocation.JSON), footer, call -> {
            Terminal terminal = call.terminal();
            Inputs inputs = call.inputs();
            RulesProfileRequest request = RulesProfileRequest.COMMAND.read(call.arguments());
            Profiler profiler = new Profiler(
                    new Workbench(call.settings().select(List.of())),
                    call.settings().variants());
            AtomicInteger started = new AtomicInteger();
            Function<Entry.Valid, Report> solving =
                    valid -> request.solve(profiler, valid.puzzle(), started.incrementAndGet());
            // On one thread, so that no rule is charged with the time that it waited for a core.
            Batch batch = new Batch(terminal, 1);
            Exit exit = batch.run(
                    inputs.entries(),
                    entry -> Report.answering(entry, call.json(), solving),
                    new Progress(terminal, "puzzles", inputs::count));
            if (call.json()) {
                profiler.rows()
                        .forEach(row ->
                                terminal.print(RulesProfileRequest.json(row).line()));
            } else {
                terminal.print(RulesText.profile(profiler.rows()));
            }
            terminal.warn(batch.summary());
            return exit;
        });
    }

    private static Subcommand pack() {
        return diagnosing(RulesPackageRequest.COMMAND.with(Invocation.ONE_JSON), """
                Examples:
                  pencilmark rules package my-rules && pencilmark solve --rules my-rules.jar puzzles/easy.sdk
                  pencilmark rules package my-rules --id com.example:my-rules:1.0 --output target/my-rules.jar
                """, call -> {
            RulesPackageRequest request = RulesPackageRequest.COMMAND.read(call.arguments());
            RulePackager.Packaged packaged = request.answer();
            call.terminal()
                    .print(call.json() ? request.json(packaged).line() : RulesText.packaged(request.jar(), packaged));
            return Exit.ANSWERED;
        });
    }
}
