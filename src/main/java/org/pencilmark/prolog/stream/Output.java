package org.pencilmark.prolog.stream;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stream that is written to. */
public final class Output extends PrologStream {
    private final Writer target;

    public Output(Writer target, @Nullable OpenFile file) {
        super(file);
        this.target = target;
    }

    /** Hands each text to a consumer at once. The empty text asks it to flush. */
    public static Output to(Consumer<String> consumer) {
        return new Output(new Forwarding(consumer), null);
    }

    public void write(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isLowSurrogate(text.charAt(i))) {
                pass(text.charAt(i));
            }
        }
        try {
            target.write(text);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void flush() {
        try {
            target.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    void release() throws IOException {
        target.close();
    }

    /** A writer that keeps nothing back. */
    private static final class Forwarding extends Writer {
        private final Consumer<String> consumer;

        Forwarding(Consumer<String> consumer) {
            this.consumer = consumer;
        }

        @Override
        public void write(String text) {
            consumer.accept(text);
        }

        @Override
        public void write(char[] text, int start, int length) {
            write(new String(text, start, length));
        }

        @Override
        public void flush() {
            consumer.accept("");
        }

        @Override
        public void close() {
            flush();
        }
    }
}
