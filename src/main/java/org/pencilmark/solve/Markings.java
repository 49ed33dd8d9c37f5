package org.pencilmark.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.Kinetics;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Puzzle;

/**
 * How the tokens of a position's reversible Petri net spread over its open candidates as time passes.
 *
 * @param times on a logarithmic scale; they end early if the equations turn too stiff to follow
 * @param histories for each open candidate, the marking of its history place at each time
 */
public record Markings(List<Double> times, Map<Candidate, List<Double>> histories) {
    /** Slow enough for most of each token to end up with the candidates, and fast enough to come to rest soon. */
    private static final double REVERSE_RATE = 1e-4;

    private static final int FIRST_POWER = -2;
    private static final int LAST_POWER = 5;
    private static final int SAMPLES_PER_DECADE = 8;

    /** The most arcs that are followed, over all evaluations of the equations. */
    private static final long MOST_WORK = 30_000_000;

    /** Integrates the net's kinetics, or throws if two digits clash. */
    public static Markings of(Layout layout, Puzzle puzzle, Deadline deadline) {
        NetPosition position = new NetPosition(layout, puzzle);
        PetriNet net = position.net();
        double[] marking = position.marking(net);
        BitSet open = layout.optionsLeft(puzzle);
        Map<Candidate, List<Double>> histories = new LinkedHashMap<>();
        for (int option : open.stream().toArray()) {
            if (marking[net.history(option)] > 0) {
                open.clear(option);
            } else if (option < layout.numbering().size()) {
                histories.put(layout.numbering().candidate(option), new ArrayList<>());
            }
        }
        long arcs = open.stream()
                .mapToLong(option -> net.inputs(option).length + 1L)
                .sum();
        AtomicLong work = new AtomicLong();
        Kinetics kinetics = new Kinetics(net, open, REVERSE_RATE, () -> {
            deadline.check();
            work.addAndGet(arcs);
        });
        List<Double> times = new ArrayList<>();
        double now = 0;
        for (int sample = FIRST_POWER * SAMPLES_PER_DECADE;
                sample <= LAST_POWER * SAMPLES_PER_DECADE && work.get() < MOST_WORK;
                sample++) {
            double next = Math.pow(10, (double) sample / SAMPLES_PER_DECADE);
            marking = kinetics.after(marking, next - now, Kinetics.Precision.TIGHT);
            now = next;
            times.add(now);
            for (Map.Entry<Candidate, List<Double>> history : histories.entrySet()) {
                history.getValue().add(marking[net.history(layout.numbering().of(history.getKey()))]);
            }
        }
        return new Markings(times, histories);
    }
}
