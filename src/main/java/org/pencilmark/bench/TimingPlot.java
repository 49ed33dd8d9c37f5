package org.pencilmark.bench;

import java.math.BigDecimal;
import java.util.List;
import org.pencilmark.puzzle.Words;

/** Timings as an SVG dot plot: a row for each, grouped by workload, on one logarithmic axis. */
public final class TimingPlot {
    private static final int WIDTH = 800;
    private static final int LEFT = 140;
    private static final int RIGHT = 630;
    private static final int TOP = 64;
    private static final int ROW = 17;
    private static final int MARGIN = 16;
    private static final int LONGEST_NAME = 80;

    /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private final List<Timing> timings;
    private final int lowest;
    private final int highest;
    private final StringBuilder svg = new StringBuilder();

    private TimingPlot(List<Timing> timings) {
        this.timings = timings;
        lowest = (int) Math.floor(
                timings.stream().mapToDouble(TimingPlot::decade).min().orElse(0));
        highest = 1
                + (int) Math.floor(
                        timings.stream().mapToDouble(TimingPlot::decade).max().orElse(0));
    }

    public static String of(List<Timing> timings) {
        return new TimingPlot(timings).draw();
    }

    private static double decade(Timing timing) {
        return Math.log10(Math.max(1e-6, timing.millisEach()));
    }

    private String draw() {
        List<String> engines = timings.stream().map(Timing::engine).distinct().toList();
        text(MARGIN, 24, "font-size=\"14\" font-weight=\"bold\"", "Milliseconds a puzzle, on a logarithmic scale");
        text(MARGIN, 42, "fill=\"#555\"", "A hollow dot is a lower bound: the time ran out on some puzzles.");
        text(WIDTH - MARGIN, TOP, "fill=\"#555\" text-anchor=\"end\"", "median guesses");
        for (int power = lowest; power <= highest; power++) {
            text(
                    x(power),
                    TOP,
                    "fill=\"#555\" text-anchor=\"middle\"",
                    BigDecimal.ONE.scaleByPowerOfTen(power).toPlainString());
        }
        int y = TOP;
        String workload = null;
        for (Timing timing : timings) {
            if (!timing.workload().equals(workload)) {
                workload = timing.workload();
                y += ROW + ROW / 3;
                int cut = workload.length() - LONGEST_NAME;
                text(MARGIN, y, "font-weight=\"bold\"", cut > 0 ? "..." + workload.substring(cut) : workload);
            }
            y += ROW;
            row(timing, y, COLOURS.get(engines.indexOf(timing.engine()) % COLOURS.size()));
        }
        String size = "width=\"" + WIDTH + "\" height=\"" + (y + MARGIN) + "\"";
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + WIDTH + " " + (y + MARGIN)
                + "\" font-family=\"sans-serif\" font-size=\"12\">\n<title>The engines' times</title>\n<rect " + size
                + " fill=\"white\"/>\n" + svg + "</svg>\n";
    }

    private void row(Timing timing, int baseline, String colour) {
        int middle = baseline - 4;
        int x = x(decade(timing));
        svg.append("<path stroke=\"#e2e2e2\" d=\"M" + LEFT + " " + middle + "H" + x);
        for (int power = lowest; power <= highest; power++) {
            svg.append("M" + x(power) + " " + (middle - ROW / 2) + "v" + ROW);
        }
        svg.append("\"/>\n<circle cx=\"" + x + "\" cy=\"" + middle + "\" r=\"4\" stroke-width=\"2\" stroke=\"" + colour
                + "\" fill=\"" + (timing.done() < timing.tasks() ? "white" : colour) + "\"/>\n");
        text(LEFT - MARGIN, baseline, "text-anchor=\"end\"", timing.engine());
        text(x + 9, baseline, "font-size=\"11\"", timing.shownMillis());
        timing.guesses()
                .ifPresent(guesses -> text(WIDTH - MARGIN, baseline, "text-anchor=\"end\"", Long.toString(guesses)));
    }

    private int x(double decade) {
        return LEFT + (int) Math.round((RIGHT - LEFT) * (decade - lowest) / (highest - lowest));
    }

    private void text(int x, int y, String attributes, String content) {
        svg.append("<text x=\"" + x + "\" y=\"" + y + "\" " + attributes + ">" + Words.escaped(content) + "</text>\n");
    }
}
