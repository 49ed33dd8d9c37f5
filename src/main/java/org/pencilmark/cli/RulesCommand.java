package org.pencilmark.cli;

import picocli.CommandLine.Command;

/** {@code pencilmark rules}, which only holds its subcommands. */
@Command(description = "Work with rule files.", synopsisSubcommandLabel = "COMMAND")
final class RulesCommand {}
