package org.pencilmark.search.flow;

import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleFunction;
import org.pencilmark.limit.Deadline;
import org.pencilmark.net.Kinetics;
import org.pencilmark.net.PetriNet;

/** Scores a move by making it, and seeing how much has flowed towards {@code solved} a fixed time later. */
public final class Hypothesis {
    public static final double HORIZON = 3;

    private final PetriNet net;
    private final double[] marking;
    private final Kinetics kinetics;

    /** The placed options must not be in conflict with each other or with an open one. */
    public Hypothesis(PetriNet net, int[] placed, BitSet open, Deadline deadline) {
        this.net = net;
        marking = net.start();
        for (int option : placed) {
            net.fire(marking, option);
        }
        kinetics = new Kinetics(net, open, 0, deadline::check);
    }

    /** The net's {@link PetriNet#progress} after an open option. */
    public double score(int option) {
        return net.progress(kinetics.after(supposing(option), HORIZON, Kinetics.Precision.LOOSE));
    }

    /** The same at each of some times, up to the horizon. */
    public List<Double> progress(int option, List<Double> times) {
        DoubleFunction<double[]> course = kinetics.course(supposing(option), HORIZON, Kinetics.Precision.LOOSE);
        return times.stream().map(course::apply).map(net::progress).toList();
    }

    private double[] supposing(int option) {
        double[] supposed = marking.clone();
        net.fire(supposed, option);
        return supposed;
    }
}
