package org.pencilmark.cli;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Where the Prolog top level reads its queries. */
sealed interface QueryInput extends Closeable {
    /** What {@link #line} returns when the user presses Ctrl-C to abandon a query. */
    String ABANDON = "\u0003";

    /** Empty at the end of the input. */
    Optional<String> line(String prompt) throws IOException;

    /** Whether the user asks for the next answer. */
    boolean wantsMore() throws IOException;

    default void remember(String query) {}

    /** A terminal, with line editing and a history that is kept between runs. Ctrl-C interrupts the running query. */
    final class Editing implements QueryInput {
        private final org.jline.terminal.Terminal device;
        private final LineReader reader;

        Editing() throws IOException {
            device = TerminalBuilder.builder().system(true).dumb(true).build();
            Thread running = Thread.currentThread();
            device.handle(org.jline.terminal.Terminal.Signal.INT, signal -> running.interrupt());
            reader = LineReaderBuilder.builder()
                    .terminal(device)
                    .variable(LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".pencilmark_history"))
                    .variable(LineReader.DISABLE_HISTORY, true)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build();
        }

        @Override
        public Optional<String> line(String prompt) {
            try {
                return Optional.of(reader.readLine(prompt));
            } catch (UserInterruptException e) {
                return Optional.of(ABANDON);
            } catch (EndOfFileException e) {
                return Optional.empty();
            }
        }

        @Override
        public boolean wantsMore() throws IOException {
            Attributes before = device.enterRawMode();
            try {
                return "; n\t".indexOf(device.reader().read()) >= 0;
            } catch (java.io.InterruptedIOException e) {
                return false;
            } finally {
                device.setAttributes(before);
            }
        }

        /** The history is written only here, so that a query of several lines is one entry. */
        @Override
        public void remember(String query) {
            reader.setVariable(LineReader.DISABLE_HISTORY, false);
            reader.getHistory().add(query);
            reader.setVariable(LineReader.DISABLE_HISTORY, true);
        }

        @Override
        public void close() throws IOException {
            device.close();
        }
    }

    /** A file or a pipe, in which a line with a semicolon asks for the next answer. */
    final class Piped implements QueryInput {
        private final BufferedReader lines;
        private @Nullable String unread;

        Piped(BufferedReader lines) {
            this.lines = lines;
        }

        @Override
        public Optional<String> line(String prompt) throws IOException {
            String line = unread != null ? unread : lines.readLine();
            unread = null;
            return Optional.ofNullable(line);
        }

        @Override
        public boolean wantsMore() throws IOException {
            String line = lines.readLine();
            boolean more = line != null && line.strip().equals(";");
            unread = more ? null : line;
            return more;
        }

        @Override
        public void close() {}
    }
}
