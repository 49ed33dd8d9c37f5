package org.pencilmark.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.AtomicFile;
import org.pencilmark.app.Command;
import org.pencilmark.app.CountRequest;
import org.pencilmark.app.EngineSettings;
import org.pencilmark.app.Exit;
import org.pencilmark.app.HintRequest;
import org.pencilmark.app.Option;
import org.pencilmark.app.PuzzleRequest;
import org.pencilmark.app.RankRequest;
import org.pencilmark.app.RateRequest;
import org.pencilmark.app.Report;
import org.pencilmark.app.SolveRequest;
import org.pencilmark.app.StepsRequest;
import org.pencilmark.app.Writable;
import org.pencilmark.puzzle.Entry;

/** The subcommands that give each puzzle of their inputs an answer of its own. */
final class PuzzleCommands {
    private static final Option<Boolean> JSON =
            Invocation.JSON.withHelp("Print one JSON object a line, in input order.");
    private static final Option<Path> HTML =
            Option.path("html", "FILE", "Also write one puzzle's steps as a page that draws each of them.");

    /** Words an answer for a person. */
    private interface Wording<R, A> {
        String of(ResultText text, Entry.Valid entry, A answer, R request);
    }

    private PuzzleCommands() {}

    static Subcommand solve() {
        return new Subcommand(
                SolveRequest.COMMAND.with(HTML, JSON, EngineSettings.MODEL, Invocation.THREADS),
                """
                Examples:
                  pencilmark solve --explain puzzles/x-wing.sdk
                  pencilmark solve --explain --html steps.html puzzles/x-wing.sdk
                  pencilmark solve --json puzzles/mixed.sdm > results.jsonl
                  pencilmark solve --only singles --fallback none 1.....2..3.....4
                """,
                PuzzleCommands::runSolve);
    }

    static Subcommand hint() {
        return bind(HintRequest.COMMAND, "Example:\n  pencilmark hint --level 1 puzzles/easy.sdk", ResultText::hint);
    }

    static Subcommand steps() {
        return bind(
                StepsRequest.COMMAND,
                "Example:\n  pencilmark steps --only fish puzzles/x-wing-marks.txt",
                (text, entry, result, request) -> text.steps(entry, result));
    }

    static Subcommand rate() {
        return bind(
                RateRequest.COMMAND,
                "Example:\n  pencilmark rate puzzles/mixed.sdm",
                (text, entry, rating, request) -> ResultText.rating(entry, rating));
    }

    static Subcommand count() {
        return bind(
                CountRequest.COMMAND,
                "Example:\n  pencilmark count ................",
                (text, entry, count, request) -> ResultText.count(entry, count));
    }

    static Subcommand rank() {
        return bind(RankRequest.COMMAND, """
                Examples:
                  pencilmark rank puzzles/escargot.sdk
                  pencilmark rank --ranking hypothesis 1.....2..3.....4
                """, (text, entry, ranks, request) -> text.ranks(entry, ranks));
    }

    private static <A, R extends PuzzleRequest<A>> Subcommand bind(
            Command<R> command, String footer, Wording<R, A> wording) {
        return new Subcommand(
                command.with(JSON, Invocation.THREADS),
                footer,
                call -> run(
                        call,
                        command.read(call.arguments()),
                        wording,
                        call.inputs().entries(),
                        (pencilmark, entry, answer) -> {}));
    }

    /** Something more to do with each answer, before it is printed. */
    private interface Extra<A> {
        void accept(Pencilmark pencilmark, Entry.Valid entry, A answer);
    }

    private static <A, R extends PuzzleRequest<A>> int run(
            Invocation call, R request, Wording<R, A> wording, Stream<Entry> entries, Extra<A> extra)
            throws InterruptedException, ExecutionException {
        Terminal terminal = call.terminal();
        boolean json = call.json();
        Batch batch = new Batch(terminal, call.arguments().get(Invocation.THREADS));
        Pencilmark pencilmark = call.settings().load();
        ResultText text = new ResultText(pencilmark, new GridText(terminal.hasColour()));
        Function<Entry.Valid, Report> answering = entry -> {
            A answer = request.answer(pencilmark, entry.puzzle());
            extra.accept(pencilmark, entry, answer);
            return request.report(
                    json ? request.json(entry, answer) : wording.of(text, entry, answer, request), answer);
        };
        Exit exit = batch.run(
                entries,
                entry -> Report.answering(entry, json, answering),
                new Progress(terminal, "puzzles", call.inputs()::count));
        terminal.warn(terminal.isWatched() ? batch.summary() : "");
        return exit.code();
    }

    /** With {@code --html}, the file and the input are checked before anything is solved. */
    private static int runSolve(Invocation call) throws InterruptedException, ExecutionException {
        SolveRequest request = SolveRequest.COMMAND.read(call.arguments());
        Inputs inputs = call.inputs();
        Path html = call.arguments().find(HTML).orElse(null);
        if (html == null) {
            return run(call, request, ResultText::solve, inputs.entries(), (pencilmark, entry, result) -> {});
        }
        Arguments.require(!inputs.include(html), "--html would replace the puzzle's own file; name another");
        AtomicFile page = new AtomicFile(html);
        List<Entry> first;
        try (Stream<Entry> entries = inputs.entries()) {
            first = entries.limit(2).toList();
        }
        Arguments.require(first.size() < 2, "--html takes one puzzle, and the input holds several");
        return run(call, request, ResultText::solve, first.stream(), (pencilmark, entry, result) -> {
            String title = entry.source().replaceFirst("^(argument|stdin):\\d+$|:1$", "");
            page.write(Writable.text(out -> pencilmark.exportHtml(entry.puzzle(), result, title, out)));
        });
    }
}
