package org.pencilmark.cli;

import java.io.PrintWriter;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Report;
import org.pencilmark.puzzle.Words;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reports a wrong call or a failed command, and gives its exit status. */
record ErrorHandler(Terminal terminal) implements IParameterExceptionHandler, IExecutionExceptionHandler {
    /** Says in two lines what is wrong with a call; or shows the help, if it names no subcommand. */
    @Override
    public int handleParseException(ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        PrintWriter err = command.getErr();
        if (problem.getMessage() != null && problem.getMessage().startsWith("Missing required subcommand")) {
            command.usage(err, CommandLine.Help.Ansi.OFF);
        } else {
            err.println(Words.printable(ArgumentParser.cause(problem)));
            err.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return Exit.WRONG_INPUT.code();
    }

    @Override
    public int handleExecutionException(Exception thrown, CommandLine command, ParseResult parsed) {
        if (thrown instanceof Terminal.Closed closed) {
            return closed.status();
        }
        terminal.warn(Report.explain(thrown));
        return Exit.WRONG_INPUT.code();
    }
}
