package org.pencilmark.net;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.ode.ContinuousOutputModel;
import org.apache.commons.math3.ode.FirstOrderDifferentialEquations;
import org.apache.commons.math3.ode.nonstiff.DormandPrince54Integrator;
import org.apache.commons.math3.ode.sampling.StepHandler;
import org.pencilmark.limit.Deadline;

/**
 * A net under mass-action kinetics: each transition runs at the product of its inputs' markings. Integrated by the
 * adaptive Dormand-Prince 5(4) method, over just the places that the running transitions touch.
 */
public final class Kinetics {
    /** The error allowed in a step. */
    public enum Precision {
        /** Enough to put moves in order. */
        LOOSE(1e-3),
        /** For reference. */
        TIGHT(1e-10);

        private final double tolerance;

        Precision(double tolerance) {
            this.tolerance = tolerance;
        }
    }

    private static final double SHORTEST_STEP = 1e-14;

    /** The net's place for each variable of the equations. */
    private final int[] places;

    private final int[][] inputs;
    private final int[][] outputs;
    private final double[] reverseRates;
    private final Runnable check;

    /**
     * Prepares the equations.
     *
     * @param running the transitions that take part
     * @param reverseRate a placement is undone at this rate times the marking of its history place
     * @param check called at every evaluation; it may throw to stop the work
     */
    public Kinetics(PetriNet net, BitSet running, double reverseRate, Runnable check) {
        this.check = check;
        int[] transitions = running.stream().toArray();
        BitSet touched = new BitSet();
        for (int transition : transitions) {
            Deadline.checkCurrent();
            Arrays.stream(net.inputs(transition)).forEach(touched::set);
            Arrays.stream(net.outputs(transition)).forEach(touched::set);
        }
        places = touched.stream().toArray();
        inputs = new int[transitions.length][];
        outputs = new int[transitions.length][];
        reverseRates = new double[transitions.length];
        for (int i = 0; i < transitions.length; i++) {
            Deadline.checkCurrent();
            inputs[i] = variables(net.inputs(transitions[i]));
            outputs[i] = variables(net.outputs(transitions[i]));
            reverseRates[i] = transitions[i] < net.placementCount() ? reverseRate : 0;
        }
    }

    /** The marking that the given one has become after a time. */
    public double[] after(double[] marking, double time, Precision precision) {
        return withState(marking, integrate(marking, time, precision, List.of()));
    }

    /** The markings on the way to that of {@link #after}, for any time up to the given one. */
    public DoubleFunction<double[]> course(double[] marking, double time, Precision precision) {
        ContinuousOutputModel steps = new ContinuousOutputModel();
        double[] last = integrate(marking, time, precision, List.of(steps));
        return now -> {
            if (now >= time || last.length == 0) {
                return withState(marking, last);
            }
            steps.setInterpolatedTime(now);
            return withState(marking, steps.getInterpolatedState());
        };
    }

    private double[] integrate(double[] marking, double time, Precision precision, List<StepHandler> watchers) {
        double[] state =
                Arrays.stream(places).mapToDouble(place -> marking[place]).toArray();
        if (state.length > 0) {
            DormandPrince54Integrator integrator =
                    new DormandPrince54Integrator(SHORTEST_STEP, time, precision.tolerance, precision.tolerance);
            watchers.forEach(integrator::addStepHandler);
            integrator.integrate(new Equations(), 0, state, time, state);
        }
        return state;
    }

    private double[] withState(double[] marking, double[] state) {
        double[] reached = marking.clone();
        for (int i = 0; i < places.length; i++) {
            reached[places[i]] = state[i];
        }
        return reached;
    }

    private int[] variables(int[] netPlaces) {
        return Arrays.stream(netPlaces)
                .map(place -> Arrays.binarySearch(places, place))
                .toArray();
    }

    private final class Equations implements FirstOrderDifferentialEquations {
        @Override
        public int getDimension() {
            return places.length;
        }

        @Override
        public void computeDerivatives(double time, double[] marking, double[] change) {
            check.run();
            Arrays.fill(change, 0);
            for (int transition = 0; transition < inputs.length; transition++) {
                double flow = 1;
                for (int place : inputs[transition]) {
                    // A trial step may overshoot below 0, and two negative factors would then feed each other.
                    flow *= Math.max(0, marking[place]);
                }
                // A placement's first output is its history place.
                flow -= reverseRates[transition] * marking[outputs[transition][0]];
                for (int place : inputs[transition]) {
                    change[place] -= flow;
                }
                for (int place : outputs[transition]) {
                    change[place] += flow;
                }
            }
        }
    }
}
