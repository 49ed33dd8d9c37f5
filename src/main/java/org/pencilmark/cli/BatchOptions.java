package org.pencilmark.cli;

import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import picocli.CommandLine.Option;

/** The time and the threads that a batch may use. */
final class BatchOptions {
    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 30,
            description = "The time allowed for each puzzle. Default: no limit.")
    @Nullable
    Double timeout;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 31,
            description = "Default: all cores. The output does not depend on it.")
    int threads = Runtime.getRuntime().availableProcessors();

    Pencilmark.Builder configure(Pencilmark.Builder builder) {
        Usage.threads(threads);
        return Usage.timed(builder, timeout);
    }
}
