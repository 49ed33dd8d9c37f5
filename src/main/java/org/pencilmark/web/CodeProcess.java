package org.pencilmark.web;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.JsonReader;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.PencilmarkException;

/**
 * The process in which the page's rules and Prolog run, one request at a time. It is kept between requests, since a warm
 * compiler is several times as fast, and killed when one takes too long. It is no sandbox: it has the user's rights.
 */
final class CodeProcess {
    /** The process is replaced after this many requests, since each compiled rule leaves classes behind. */
    private static final int MOST_REQUESTS = 100;

    private static final Duration TIME_TO_END = Duration.ofSeconds(1);

    private final ServerSettings settings;
    private @Nullable Child child;
    private boolean closed;

    /** One process, and the folder that it works in. */
    private static final class Child {
        final Path folder;
        final Process process;
        final Writer in;
        final BufferedReader out;
        volatile @Nullable String endReason;
        int requests;

        Child(ServerSettings settings) throws IOException {
            folder = Files.createTempDirectory("pencilmark-");
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx1g",
                    "-Xlog:disable",
                    "-XX:-UsePerfData",
                    "-XX:+UseSerialGC",
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+ExitOnOutOfMemoryError",
                    "-XX:+DisplayVMOutputToStderr",
                    "-cp",
                    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                            .map(entry -> Path.of(entry).toAbsolutePath().toString())
                            .collect(Collectors.joining(File.pathSeparator)),
                    CodeProcessMain.class.getName(),
                    settings.timeout().toString()));
            settings.rules().forEach(path -> command.add(path.toAbsolutePath().toString()));
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            // The user's options are for the server, and could clash with those above.
            builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
            // A cache of its own, so that the page's drafts do not evict the user's compiled rules.
            builder.environment()
                    .put("PENCILMARK_CACHE", folder.resolve(".cache").toString());
            process = builder.start();
            in = process.outputWriter(StandardCharsets.UTF_8);
            out = process.inputReader(StandardCharsets.UTF_8);
        }

        /** At the end of its input it sends what it has found and printed so far, if it is still able to. */
        void kill(String why) {
            endReason = why;
            List<ProcessHandle> descendants = process.descendants().toList();
            // Closing waits for a request that is being written, which a process that hangs would never read.
            new Thread(() -> IOUtils.closeQuietly(in)).start();
            try {
                process.waitFor(TIME_TO_END.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            // Unlike the process's own method, this leaves its output open to be read.
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    CodeProcess(ServerSettings settings) {
        this.settings = settings;
    }

    /** Sends a task to the process, and returns its answer as JSON. Not thread-safe. */
    String ask(String task, RequestFields fields) throws IOException {
        Child current = running();
        CompletableFuture<Boolean> overdue = new CompletableFuture<Boolean>()
                .completeOnTimeout(true, settings.codeTimeout().toNanos(), TimeUnit.NANOSECONDS);
        CompletableFuture<?> watchdog = overdue.thenAccept(late -> {
            if (late) {
                current.kill("it was stopped after " + Refusal.seconds(settings.codeTimeout())
                        + "; serve --code-timeout allows more");
            }
        });
        Optional<String> answer =
                exchange(current, task + " " + JsonObject.of(fields.values()).line());
        overdue.complete(false);
        watchdog.join();
        String endReason = current.endReason;
        if (answer.isPresent() && endReason == null) {
            return answer.get();
        }
        stop();
        String why =
                Objects.requireNonNullElse(endReason, "its process ended: it ran out of memory, or called for an exit");
        // Whatever a killed process wrote last may be cut short.
        JsonObject reply = ResultJson.invalid(new PencilmarkException("your code did not finish, since " + why));
        return reply.put("soFar", answer.filter(line -> line.endsWith("}")).map(JsonReader::read))
                .line();
    }

    /** Kills whatever is running. The next request starts a new process. */
    synchronized void stop() {
        if (child != null) {
            child.kill("it was stopped");
            child.process.onExit().join();
            FileUtils.deleteQuietly(child.folder.toFile());
            child = null;
        }
    }

    synchronized void close() {
        closed = true;
        stop();
    }

    private synchronized Child running() throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        if (child != null && (!child.process.isAlive() || ++child.requests >= MOST_REQUESTS)) {
            stop();
        }
        if (child == null) {
            child = new Child(settings);
        }
        return child;
    }

    private static Optional<String> exchange(Child child, String line) {
        try {
            child.in.write(line);
            child.in.flush();
            return Optional.ofNullable(child.out.readLine());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
