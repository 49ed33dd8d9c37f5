package org.pencilmark.facts;

import java.util.List;
import java.util.function.IntConsumer;
import org.pencilmark.puzzle.Evidence;

/** What follows if one candidate is true, round by round. Candidates go by their index in a {@link LinkGraph}. */
abstract class Consequences {
    final LinkGraph graph;
    final int assumed;

    /** The candidates found false so far. */
    final long[] falsified;

    private final byte[] rounds;
    private int round = -1;
    private boolean over;

    /**
     * Why a candidate is false, or a choice is empty.
     *
     * @param truths what follows from the assumption on the way, in order
     * @param eureka the same in Eureka notation; empty if it is no plain chain
     */
    record Branch(Candidates assumed, List<Candidates> truths, List<Evidence.Link> links, String eureka) {}

    Consequences(LinkGraph graph, int assumed) {
        this.graph = graph;
        this.assumed = assumed;
        falsified = Bits.sizedFor(graph.candidateCount());
        rounds = new byte[graph.candidateCount()];
    }

    /** Draws the consequences of what the last round found true, and says whether there is more to come. */
    abstract boolean advance();

    abstract Branch branch(int candidate);

    /** Goes on to the end of a round, or until the goal, if it is not -1, is false. Round 0 is the assumption's own. */
    final void extend(int lastRound, int goal) {
        graph.grid.pulse.run();
        while (!over && round < lastRound && (goal < 0 || !Bits.has(falsified, goal))) {
            round++;
            over = !advance();
        }
    }

    final int round() {
        return round;
    }

    /** The round in which the candidate was found false, or the greatest int. */
    final int roundOf(int candidate) {
        return Bits.has(falsified, candidate) ? rounds[candidate] : Integer.MAX_VALUE;
    }

    /** Makes the candidates false, and passes on each that was not yet. */
    final void falsify(long[] candidates, IntConsumer fresh) {
        for (int word = 0; word < candidates.length; word++) {
            for (long left = candidates[word] & ~falsified[word]; left != 0; left &= left - 1) {
                int candidate = (word << 6) + Long.numberOfTrailingZeros(left);
                rounds[candidate] = (byte) round;
                fresh.accept(candidate);
            }
            falsified[word] |= candidates[word];
        }
    }
}
