package org.pencilmark.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.Arguments;
import org.pencilmark.app.Exit;
import org.pencilmark.app.Report;
import org.pencilmark.app.VerifyRequest;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.SavedSolve;
import org.pencilmark.puzzle.Verification;
import org.pencilmark.puzzle.Words;

/** {@code pencilmark verify}. */
final class VerifyCommand {
    private final VerifyRequest request;
    private final Invocation call;
    private final Pencilmark pencilmark;

    /** The puzzles of {@code --puzzle}, one for each line in turn. */
    private final Iterator<Entry> puzzles;

    private VerifyCommand(VerifyRequest request, Invocation call, Iterator<Entry> puzzles) {
        this.request = request;
        this.call = call;
        this.puzzles = puzzles;
        pencilmark = call.load();
    }

    /** The work for one line, which is done on another thread than the reading. */
    private interface Check {
        Report run();
    }

    static Subcommand<?> subcommand() {
        return new Subcommand<>(
                VerifyRequest.COMMAND.with(Invocation.JSON, Invocation.THREADS), """
                Examples:
                  pencilmark solve --explain --json puzzles/x-wing.sdk | pencilmark verify -
                  pencilmark verify --puzzle puzzles/mixed.sdm old-results.jsonl
                """, VerifyCommand::run);
    }

    private static Exit run(VerifyRequest request, Invocation call) throws InterruptedException, ExecutionException {
        List<String> inputs = call.arguments().get(VerifyRequest.INPUT);
        List<String> old = call.arguments().find(VerifyRequest.PUZZLE).stream().toList();
        Arguments.require(
                Collections.frequency(inputs, "-") + Collections.frequency(old, "-") < 2,
                "standard input can be read only once; give - once");
        try (Stream<Entry> entries =
                old.isEmpty() ? Stream.empty() : call.inputs(old).entries()) {
            VerifyCommand command = new VerifyCommand(request, call, entries.iterator());
            Batch batch = new Batch(call, call.arguments().get(Invocation.THREADS));
            Exit exit = batch.run(inputs.stream().mapMulti(command::read), OptionalLong::empty, Check::run);
            call.terminal().warn(call.terminal().stderrIsTerminal() ? batch.summary() : "");
            return exit;
        }
    }

    private void read(String input, Consumer<Check> next) {
        boolean piped = input.equals("-");
        String name = piped ? "stdin" : input;
        try (InputStream in = piped ? call.terminal().in() : Files.newInputStream(Path.of(input));
                BufferedReader lines = new BufferedReader(TextInput.decode(in))) {
            boolean empty = true;
            int number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                if (empty && List.of("{", "[").contains(line.strip())) {
                    next.accept(() -> invalid(name, name + ": write each solve on one line, as jq -c does"));
                    return;
                }
                if (!line.isBlank()) {
                    empty = false;
                    next.accept(check(name + ":" + number, line));
                }
            }
            if (empty) {
                next.accept(() -> invalid(name, name + ": there is no saved solve in it"));
            }
        } catch (IOException e) {
            next.accept(() -> invalid(name, Report.explain(TextInput.failure(name, e))));
        } catch (InvalidPathException e) {
            next.accept(() -> invalid(name, Words.quote(name) + " is not the name of a file"));
        }
    }

    private Check check(String source, String line) {
        Optional<Entry> puzzle = puzzles.hasNext() ? Optional.of(puzzles.next()) : Optional.empty();
        return () -> {
            try {
                SavedSolve saved = request.read(line, puzzle);
                Verification found = pencilmark.verify(saved);
                String output = call.json()
                        ? VerifyRequest.json(source, saved, found).line()
                        : new VerificationText(source, saved, found).text();
                return new Report(
                        output, List.of(), Words.spelling(found.outcome()), Exit.answeredIf(found.isAccepted()));
            } catch (RuntimeException | OutOfMemoryError thrown) {
                return invalid(source, source + ": " + Report.explain(thrown));
            }
        };
    }

    private Report invalid(String source, String error) {
        JsonObject json = ResultJson.addInvalid(new JsonObject().put("source", source), error);
        return new Report(call.json() ? json.line() : "", List.of(Words.printable(error)), "invalid", Exit.WRONG_INPUT);
    }
}
