package org.pencilmark.cli;

import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.GenerateRequest;

/** {@code pencilmark generate}. */
final class GenerateCommand {
    private GenerateCommand() {}

    static Subcommand subcommand() {
        return new Subcommand(
                GenerateRequest.COMMAND.with(Invocation.JSON, Invocation.THREADS), """
                Examples:
                  pencilmark generate --count 10 --symmetry rotate-180
                  pencilmark generate --needs x-wing --seed 7 | pencilmark solve --explain -
                """, GenerateCommand::run);
    }

    private static int run(Invocation call) throws InterruptedException, ExecutionException {
        GenerateRequest request = GenerateRequest.COMMAND.read(call.arguments());
        Batch batch = new Batch(call.terminal(), call.arguments().get(Invocation.THREADS)).stoppingAtFailure();
        Pencilmark pencilmark = call.settings().load();
        Progress progress = new Progress(call.terminal(), "puzzles", () -> OptionalLong.of(request.count()));
        return batch.run(request.seeds().boxed(), seed -> request.report(pencilmark, seed, call.json()), progress)
                .code();
    }
}
