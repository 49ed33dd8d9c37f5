package org.pencilmark.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** What the commands share: the terminal, and the layout of their help. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }
}
