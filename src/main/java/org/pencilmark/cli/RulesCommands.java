package org.pencilmark.cli;

import java.io.File;
import java.util.List;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Option;
import org.pencilmark.app.RulesListRequest;
import org.pencilmark.app.RulesMessagesRequest;
import org.pencilmark.app.RulesNewRequest;
import org.pencilmark.app.RulesPackageRequest;
import org.pencilmark.app.RulesProfileRequest;
import org.pencilmark.author.Profiler;
import org.pencilmark.author.TechniqueReference;
import org.pencilmark.author.Workbench;
import org.pencilmark.language.MessageFile;
import org.pencilmark.rules.pack.RulePackager;
import picocli.CommandLine;

/** {@code pencilmark rules}, and those of its subcommands that take only a few lines. */
final class RulesCommands {
    private static final Option<Boolean> MARKDOWN = Option.flag("markdown").withHelp(11, "Print a page for a manual.");

    private RulesCommands() {}

    static CommandLine bind(Terminal terminal) {
        return new CommandLine(Subcommand.group("Write, test, inspect and package rule files.", ""))
                .addSubcommand("list", list().bind(terminal))
                .addSubcommand("new", create().bind(terminal))
                .addSubcommand("test", RulesTestCommand.subcommand().bindWithJsonErrors(terminal))
                .addSubcommand("check", RulesCheckCommand.subcommand().bindWithJsonErrors(terminal))
                .addSubcommand("why", RulesWhyCommand.subcommand().bindWithJsonErrors(terminal))
                .addSubcommand("profile", profile().bindWithJsonErrors(terminal))
                .addSubcommand("messages", messages().bind(terminal))
                .addSubcommand("package", pack().bindWithJsonErrors(terminal));
    }

    /** Someone who forgets the dot must not think that this folder's rules were tested. */
    static void warnIfFolderIsIgnored(Terminal terminal, String subcommand, Workbench.Selection selection) {
        String[] here = new File(".").list((folder, name) -> name.endsWith(".drl"));
        if (selection.targets().isEmpty() && selection.paths().isEmpty() && here != null && here.length > 0) {
            terminal.warn("These are the built-in rules. For the rule files in this folder, add a dot: rules "
                    + subcommand + " .");
        }
    }

    private static Subcommand<?> list() {
        return new Subcommand<>(RulesListRequest.COMMAND.with(Invocation.JSON, MARKDOWN), "", (request, call) -> {
            boolean markdown = call.arguments().get(MARKDOWN);
            if (request.constraints()) {
                Arguments.require(!markdown, "--markdown lists only techniques; leave out it or --constraints");
                call.printEach(
                        request.constraints(call.load()), RulesListRequest::constraintJson, RulesText::constraints);
            } else {
                call.printEach(
                        request.answer(call.load()),
                        RulesListRequest::json,
                        markdown ? TechniqueReference::markdown : RulesText::techniques);
            }
            return Exit.ANSWERED;
        });
    }

    private static Subcommand<?> create() {
        String footer = "Example:\n  pencilmark rules new my-wing";
        return new Subcommand<>(RulesNewRequest.COMMAND.with(Invocation.ONE_JSON), footer, (request, call) -> {
            RulesNewRequest.Created created = request.answer();
            call.print(created.json(), RulesText.created(created));
            return Exit.ANSWERED;
        });
    }

    private static Subcommand<?> profile() {
        String footer = "Example:\n  pencilmark generate --count 500 | pencilmark rules profile --rules my-rules -";
        return new Subcommand<>(RulesProfileRequest.COMMAND.with(Invocation.JSON), footer, (request, call) -> {
            Inputs inputs = call.inputs();
            Profiler profiler = request.profiler(call.workbench(call.settings().select(List.of())), call.settings());
            // On one thread, so that no rule is charged with the time that it waited for a core.
            Batch batch = new Batch(call, 1);
            Exit exit = batch.answerPuzzles(inputs.entries(), inputs::count, request.solver(profiler));
            call.printEach(profiler.rows(), RulesProfileRequest::json, RulesText::profile);
            call.terminal().warn(batch.summary());
            return exit;
        });
    }

    private static Subcommand<?> messages() {
        String footer = "Example:\n  pencilmark rules messages --language de --rules my-rules";
        return new Subcommand<>(RulesMessagesRequest.COMMAND.with(Invocation.JSON), footer, (request, call) -> {
            List<String> keys = request.answer(call.settings());
            call.printEach(keys, RulesMessagesRequest::json, MessageFile::withDrafts);
            return Exit.answeredIf(keys.isEmpty());
        });
    }

    private static Subcommand<?> pack() {
        String footer = """
                Examples:
                  pencilmark rules package my-rules && pencilmark solve --rules my-rules.jar puzzles/easy.sdk
                  pencilmark rules package my-rules --id com.example:my-rules:1.0 --output target/my-rules.jar
                """;
        return new Subcommand<>(RulesPackageRequest.COMMAND.with(Invocation.ONE_JSON), footer, (request, call) -> {
            RulePackager.Packaged packaged = request.answer();
            call.terminal().note(packaged.notes());
            call.print(request.json(packaged), RulesText.packaged(request.jar(), packaged));
            return Exit.ANSWERED;
        });
    }
}
