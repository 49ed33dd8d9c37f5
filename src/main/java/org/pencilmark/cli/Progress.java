package org.pencilmark.cli;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once a batch has lasted a while, and only if standard error is a terminal. */
final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = Duration.ofSeconds(2).toNanos();
    private static final int WIDTH = 78;
    private static final int REDRAW_MILLIS = 250;

    private final Terminal terminal;
    private final String label;
    private final Supplier<OptionalLong> total;
    private final long start = System.nanoTime();
    private long done;
    private @Nullable ProgressBar bar;
    private volatile boolean closed;

    /** The total may take a while to find, and is only asked for when the bar appears. */
    Progress(Terminal terminal, String label, Supplier<OptionalLong> total) {
        this.label = label;
        this.terminal = terminal;
        this.total = total;
    }

    void advance() {
        done++;
        if (bar != null) {
            bar.stepTo(done);
        } else if (done > 1 && terminal.stderrIsTerminal() && System.nanoTime() - start > QUIET_NANOS) {
            ProgressBar shown = new ProgressBarBuilder()
                    .setTaskName(label)
                    .setInitialMax(-1)
                    .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                    .build();
            bar = shown;
            Batch.daemon(() -> total.get().ifPresent(shown::maxHint)).start();
        }
    }

    @Override
    public void close() {
        closed = true;
        if (bar != null) {
            bar.close();
            terminal.status("");
        }
    }

    private void show(String rendered) {
        if (!closed) {
            terminal.status(rendered.replace("\r", ""));
        }
    }
}
