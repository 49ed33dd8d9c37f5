package org.pencilmark.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A line that appears once work has lasted a while, and only if standard error is a terminal. It is a bar for several
 * items, and a running clock for a single one, since a search cannot tell how far it has to go.
 */
final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = Duration.ofSeconds(2).toNanos();
    private static final int WIDTH = 78;
    private static final int REDRAW_MILLIS = 250;
    private static final int UNKNOWN = -1;

    private final Terminal terminal;
    private final String label;
    private final Supplier<OptionalLong> countItems;
    private final long start = System.nanoTime();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Batch::daemon);
    private long done;
    private long total = UNKNOWN;
    private boolean shown;
    private @Nullable ProgressBar bar;
    private volatile boolean awaitingInput;
    private volatile long itemStart = start;
    private volatile boolean closed;

    /** Counting the items may take a while, and is only done when the line appears. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the terminal closes, the next print reports that.
    Progress(Terminal terminal, String label, Supplier<OptionalLong> countItems) {
        this.label = label;
        this.terminal = terminal;
        this.countItems = countItems;
        if (terminal.stderrIsTerminal()) {
            timer.scheduleAtFixedRate(this::drawIfItemIsSlow, REDRAW_MILLIS, REDRAW_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Runs a single job. */
    static <T> T during(Terminal terminal, Supplier<T> job) {
        Progress progress = new Progress(terminal, "", OptionalLong::empty);
        try (progress) {
            return job.get();
        }
    }

    /** No line appears until {@link #beginItem}, since somebody may be typing the input. */
    void awaitInput() {
        awaitingInput = true;
    }

    void beginItem() {
        itemStart = System.nanoTime();
        awaitingInput = false;
    }

    synchronized void advance() {
        done++;
        if (bar != null) {
            bar.stepTo(done);
        } else if (done > 1 && terminal.stderrIsTerminal() && System.nanoTime() - start > QUIET_NANOS) {
            draw();
        } else if (shown) {
            terminal.status("");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.shutdown();
        if (bar != null) {
            bar.close();
        }
        if (shown) {
            terminal.status("");
        }
    }

    private synchronized void drawIfItemIsSlow() {
        if (!closed && bar == null && !awaitingInput && System.nanoTime() - itemStart > QUIET_NANOS) {
            draw();
        }
    }

    /** Draws the clock once; or starts the bar, which then redraws itself. */
    private void draw() {
        if (!shown) {
            shown = true;
            Batch.daemon(() -> countItems.get().ifPresent(this::setTotal)).start();
        }
        if (done <= 1 && total <= 1) {
            Duration taken = Duration.ofNanos(System.nanoTime() - itemStart);
            show(String.format(
                    Locale.ROOT,
                    "working for %d:%02d:%02d; Ctrl-C stops it",
                    taken.toHours(),
                    taken.toMinutesPart(),
                    taken.toSecondsPart()));
            return;
        }
        bar = new ProgressBarBuilder()
                .setTaskName(label)
                .setInitialMax(total)
                .startsFrom(done, Duration.ofNanos(System.nanoTime() - start))
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                .build();
    }

    private synchronized void setTotal(long items) {
        total = items;
        if (bar != null) {
            bar.maxHint(items);
        }
    }

    private void show(String rendered) {
        if (!closed) {
            terminal.status(rendered.replace("\r", ""));
        }
    }
}
