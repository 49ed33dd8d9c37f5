package org.pencilmark.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code pencilmark rules}, which only holds its subcommands. */
@Command(description = "Write, test, inspect and package rule files.", synopsisSubcommandLabel = "COMMAND")
final class RulesCommand {
    CommandLine withSubcommands(Terminal terminal) {
        return new CommandLine(this)
                .addSubcommand("list", new RulesListCommand(terminal))
                .addSubcommand("new", new RulesNewCommand(terminal))
                .addSubcommand("test", new RulesTestCommand(terminal))
                .addSubcommand("check", new RulesCheckCommand(terminal))
                .addSubcommand("why", new RulesWhyCommand(terminal))
                .addSubcommand("profile", new RulesProfileCommand(terminal))
                .addSubcommand("package", new RulesPackageCommand(terminal));
    }
}
