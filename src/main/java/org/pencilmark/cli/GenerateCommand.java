package org.pencilmark.cli;

import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Exit;
import org.pencilmark.app.GenerateRequest;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** {@code pencilmark generate}. */
final class GenerateCommand {
    private GenerateCommand() {}

    static Subcommand<?> subcommand() {
        return new Subcommand<>(
                GenerateRequest.COMMAND.with(GenerateRequest.FROM, Invocation.JSON, Invocation.THREADS),
                """
                Examples:
                  pencilmark generate --count 10 --symmetry rotate-180
                  pencilmark generate --needs x-wing --seed 7 | pencilmark solve --explain -
                  pencilmark generate --needs xy-wing --practice
                  pencilmark generate --from my-thermos.txt
                """,
                GenerateCommand::run);
    }

    private static Exit run(GenerateRequest asked, Invocation call) throws InterruptedException, ExecutionException {
        GenerateRequest request = call.arguments()
                .find(GenerateRequest.FROM)
                .map(input -> asked.startingFrom(layout(input, call)))
                .orElse(asked);
        Batch batch = new Batch(call, call.arguments().get(Invocation.THREADS)).stoppingAtFailure();
        Pencilmark pencilmark = call.load();
        return batch.run(
                request.seeds().boxed(),
                () -> OptionalLong.of(request.count()),
                seed -> request.report(pencilmark, seed, call.json()));
    }

    private static Puzzle layout(String input, Invocation call) {
        try (Stream<Entry> entries = call.inputs(List.of(input)).entries()) {
            List<Entry.Valid> first = Inputs.valid(entries.limit(2), error -> {
                        throw new PencilmarkException(Words.printable(error));
                    })
                    .toList();
            Arguments.require(
                    first.size() == 1,
                    "--from takes one puzzle, and the input holds " + (first.isEmpty() ? "none" : "several"));
            first.get(0).warnings().forEach(warning -> call.terminal().warn(Words.printable(warning)));
            return first.get(0).puzzle();
        }
    }
}
