package org.pencilmark.infer;

import org.pencilmark.board.Bits;

/** The candidates that are false if one is true, and the round in which each was found so. They go by their index in a {@link LinkGraph}. */
abstract class Consequences {
    final LinkGraph graph;
    final int assumed;
    final long[] falsified;
    private final short[] rounds;

    Consequences(LinkGraph graph, int assumed) {
        this.graph = graph;
        this.assumed = assumed;
        falsified = Bits.sizedFor(graph.candidateCount());
        rounds = new short[graph.candidateCount()];
    }

    /** Makes sure that the rounds up to this one are worked out. Round 0 finds the assumption's own rivals. */
    abstract void extend(int lastRound);

    /** Why a candidate is false. */
    abstract Branch branch(int candidate);

    /** The round in which the candidate was found false, or the greatest int. */
    final int roundOf(int candidate) {
        return Bits.has(falsified, candidate) ? rounds[candidate] : Integer.MAX_VALUE;
    }

    final void falsify(int candidate, int round) {
        Bits.set(falsified, candidate);
        rounds[candidate] = (short) round;
    }

    /** The candidate as a set of one, by its number. */
    final int[] alone(int candidate) {
        return new int[] {graph.number(candidate)};
    }
}
