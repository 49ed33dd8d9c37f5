package org.pencilmark.output;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;

/**
 * Keeps the JVM alive until a short piece of work has ended. On SIGINT or SIGTERM, Java waits for its shutdown hooks and
 * then stops every thread where it is, so the {@code finally} that removes a temporary file would not run.
 */
public final class ShutdownDelay {
    /** A disk that no longer answers must not make the process impossible to stop. */
    private static final long LONGEST_SECONDS = 10;

    private ShutdownDelay() {}

    /** Throws, and does not begin the work, if the JVM is shutting down already. */
    public static <T> T during(IOSupplier<T> work) throws IOException {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread hook = new Thread(() -> ended.completeOnTimeout(false, LONGEST_SECONDS, TimeUnit.SECONDS)
                .join());
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            throw new InterruptedIOException("the program is stopping");
        }
        try {
            return work.get();
        } finally {
            ended.complete(true);
            remove(hook);
        }
    }

    private static void remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook has started, and ends by itself.
        }
    }
}
