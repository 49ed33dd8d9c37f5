package org.pencilmark.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.pencilmark.Prolog;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.Answer;
import org.pencilmark.puzzle.PencilmarkException;

/** Reads queries and prints their answers, one at a time for as long as the user asks for more. */
record PrologTopLevel(Prolog prolog, Terminal terminal, Runnable endLine) {
    private static final int LONGEST_QUERY = 1 << 20;

    void run() throws IOException {
        try (QueryInput input = terminal.isInteractive() ? new QueryInput.Editing() : piped()) {
            for (Optional<String> query = read(input); query.isPresent(); query = read(input)) {
                try {
                    answer(query.get(), input);
                } catch (PencilmarkException | Prolog.TimedOut | CancellationException e) {
                    endLine.run();
                    terminal.warn(Thread.interrupted() ? "interrupted" : String.valueOf(e.getMessage()));
                }
                terminal.print("\n");
            }
        }
    }

    /** The queries and what they read come from one reader, so that neither takes the other's lines. */
    private QueryInput piped() throws IOException {
        BufferedReader lines = new BufferedReader(TextInput.decode(terminal.in()));
        prolog.input(lines);
        return new QueryInput.Piped(lines);
    }

    /** Lines up to one that ends in a full stop. */
    private Optional<String> read(QueryInput input) throws IOException {
        terminal.flush();
        StringBuilder query = new StringBuilder();
        while (query.length() < LONGEST_QUERY) {
            Optional<String> line = input.line(query.isEmpty() ? "?- " : "|    ");
            if (line.isEmpty()) {
                return Optional.of(query.toString()).filter(rest -> !rest.isBlank());
            } else if (line.get().equals(QueryInput.ABANDON)) {
                query.setLength(0);
            } else if (!query.isEmpty() || !line.get().matches("\\s*(%.*|;\\s*)?")) {
                query.append(line.get()).append('\n');
                if (line.get().matches("(?s).*(?<!\\.)\\.\\s*(\\s%[^\n]*)?")) {
                    break;
                }
            }
        }
        input.remember(query.toString().strip());
        return Optional.of(query.toString());
    }

    private void answer(String query, QueryInput input) throws IOException {
        Iterator<Answer> answers = prolog.query(query).iterator();
        while (answers.hasNext()) {
            Answer answer = answers.next();
            endLine.run();
            terminal.print(answer + (answer.last() ? ".\n" : " "));
            terminal.flush();
            if (answer.last()) {
                return;
            }
            boolean more = input.wantsMore();
            terminal.print(more ? ";\n" : ".\n");
            terminal.flush();
            if (!more) {
                return;
            }
        }
        endLine.run();
        terminal.print("false.\n");
    }
}
