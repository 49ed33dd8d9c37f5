package org.pencilmark.cli;

import org.pencilmark.Pencilmark;
import org.pencilmark.app.CoverRequest;
import org.pencilmark.puzzle.CoverProblem;
import org.pencilmark.puzzle.CoverResult;
import org.pencilmark.puzzle.PencilmarkException;

/** {@code pencilmark cover}. */
final class CoverCommand {
    private CoverCommand() {}

    static Subcommand subcommand() {
        return new Subcommand(CoverRequest.COMMAND.with(Invocation.ONE_JSON), """
                Examples:
                  pencilmark cover puzzles/covers/queens-8.dlx
                  pencilmark export --as cover puzzles/easy.sdk | pencilmark cover -
                """, CoverCommand::run);
    }

    private static int run(Invocation call) {
        CoverRequest request = CoverRequest.COMMAND.read(call.arguments());
        Pencilmark pencilmark = call.settings().load();
        Terminal terminal = call.terminal();
        CoverProblem problem;
        try {
            problem = request.problem(terminal.in());
        } catch (PencilmarkException unreadable) {
            terminal.print(call.json() ? request.json(unreadable).line() : "");
            throw unreadable;
        }
        CoverResult result = pencilmark.cover(problem, request.limit());
        terminal.print(
                call.json()
                        ? request.json(problem, result).line()
                        : ResultText.cover(request.source(), problem, result));
        return CoverRequest.exit(result).code();
    }
}
