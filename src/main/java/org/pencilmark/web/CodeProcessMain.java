package org.pencilmark.web;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.app.json.JsonReader;
import org.pencilmark.app.json.ResultJson;
import org.pencilmark.puzzle.PencilmarkException;

/** The main class of a {@link CodeProcess}. It reads lines of a task's name and JSON, and answers each with a line of JSON. */
public final class CodeProcessMain {
    private CodeProcessMain() {}

    /** The arguments are the time allowed for one position, and the operator's rule files. */
    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        CapturedOutput printed = new CapturedOutput();
        PrintStream console = new PrintStream(printed, true, StandardCharsets.UTF_8);
        System.setIn(InputStream.nullInputStream());
        System.setOut(console);
        List<String> found = new CopyOnWriteArrayList<>();
        CodeTasks tasks = new CodeTasks(
                Duration.parse(args[0]), Stream.of(args).skip(1).map(Path::of).toList(), console::print, found::add);
        Consumer<JsonObject> send = answer -> answers.print(new JsonObject()
                .put("answer", answer)
                .put("output", printed.take())
                .line());
        ExecutorService worker = Executors.newSingleThreadExecutor();
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] request = line.split(" ", 2);
            found.clear();
            worker.execute(() -> send.accept(answer(tasks, request[0], request[1])));
        }
        // The input ends when the server stops the task, or itself ends. The user's code must not outlive either.
        send.accept(new JsonObject().put("answers", found));
        Runtime.getRuntime().halt(0);
    }

    private static JsonObject answer(CodeTasks tasks, String task, String json) {
        try {
            return tasks.perform(task, new RequestFields(JsonReader.read(json)));
        } catch (PencilmarkException e) {
            return ResultJson.invalid(e);
        } catch (IOException | RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
            return ResultJson.invalid(new PencilmarkException("it failed with " + e, e));
        }
    }

    /** The beginning of what the user's code has printed. */
    private static final class CapturedOutput extends OutputStream {
        private final byte[] kept = new byte[1 << 16];
        private long count;

        @Override
        public synchronized void write(int value) {
            if (count++ < kept.length) {
                kept[(int) count - 1] = (byte) value;
            }
        }

        synchronized String take() {
            String text = new String(kept, 0, (int) Math.min(count, kept.length), StandardCharsets.UTF_8)
                    + (count > kept.length ? "\n[" + (count - kept.length) + " more bytes are left out]" : "");
            count = 0;
            return text;
        }
    }
}
