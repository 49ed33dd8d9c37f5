package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.filter.Filter;
import org.pencilmark.filter.Network;
import org.pencilmark.filter.Propagation;
import org.pencilmark.limit.Deadline;

/**
 * Follows an assumption by singles: a choice that has lost all but one candidate takes that one, which rules out its
 * rivals. To the {@link Propagation} each choice is a filter, and each candidate a cell that is open until it is false.
 */
public final class Singles {
    private static final long FALSE = 0b01;
    private static final long OPEN = 0b11;

    private final LinkGraph graph;
    private final int[][] choices;
    private final Propagation state;
    private final @Nullable Outcome[] outcomes;

    /** Each choice is the numbers of some candidates of which at least one is true. */
    public Singles(LinkGraph graph, List<int[]> given) {
        this.graph = graph;
        choices = given.stream().map(graph::indexes).toArray(int[][]::new);
        outcomes = new Outcome[graph.candidateCount()];
        long[] open = new long[outcomes.length];
        Arrays.fill(open, OPEN);
        Network network =
                new Network(Arrays.stream(choices).map(ChoiceFilter::new).toList(), open.length);
        state = new Propagation(network, open, open.length, Propagation.Rounds.LOCKSTEP);
        // A single that is open already is no consequence of an assumption.
        state.undo(0);
    }

    /** The outcome of each candidate that, if true, empties a choice within so many rounds. */
    public List<Outcome> refutations(int rounds) {
        return IntStream.range(0, outcomes.length)
                .mapToObj(this::from)
                .filter(outcome -> outcome.emptied >= 0 && outcome.rounds <= rounds)
                .toList();
    }

    /** The forks whose branches take at most so many rounds. A stem is the numbers of its candidates. */
    public List<Forcing> forks(List<int[]> stems, int rounds) {
        return Forcing.smallest(graph, this::from, stems, rounds);
    }

    private Outcome from(int candidate) {
        Outcome outcome = outcomes[candidate];
        if (outcome == null) {
            Deadline.checkCurrent();
            outcome = new Outcome(candidate);
            outcomes[candidate] = outcome;
        }
        return outcome;
    }

    private void makeTrue(int candidate) {
        long[] rivals = graph.rivals[candidate];
        for (int word = 0; word < rivals.length; word++) {
            for (long left = rivals[word]; left != 0; left &= left - 1) {
                state.keep((word << 6) + Long.numberOfTrailingZeros(left), FALSE);
            }
        }
    }

    private final class ChoiceFilter extends Filter {
        ChoiceFilter(int[] members) {
            super("a choice", members);
        }

        @Override
        protected boolean narrow(Propagation unused) {
            int last = -1;
            for (int member : cells) {
                if (state.isOpen(member)) {
                    if (last >= 0) {
                        return true;
                    }
                    last = member;
                }
            }
            if (last >= 0) {
                makeTrue(last);
            }
            return last >= 0;
        }

        @Override
        protected boolean isIdempotent() {
            return true;
        }
    }

    /** All that follows from one assumption, up to the round that empties a choice. */
    public final class Outcome extends Consequences {
        /** For a false candidate, the choice whose last candidate ruled it out; or none, if the assumption did. */
        private final int[] cause = new int[outcomes.length];

        private int rounds = -1;
        private int emptied = -1;

        private Outcome(int assumed) {
            super(Singles.this.graph, assumed);
            makeTrue(assumed);
            boolean holds = true;
            for (int noted = 0; holds && noted < state.changes(); holds = state.run(1) == Propagation.NONE) {
                rounds++;
                for (; noted < state.changes(); noted++) {
                    falsify(state.changedCell(noted), rounds);
                    cause[state.changedCell(noted)] = state.changedBy(noted);
                }
            }
            for (int choice = 0; !holds && choice < choices.length; choice++) {
                if ((emptied < 0 || choices[choice].length < choices[emptied].length) && isEmptied(choices[choice])) {
                    emptied = choice;
                }
            }
            state.undo(0);
        }

        /** The assumption's number. */
        public int assumed() {
            return graph.number(assumed);
        }

        public int rounds() {
            return rounds;
        }

        /** The place, among the choices, of the smallest that is left with no candidate. */
        public int emptied() {
            return emptied;
        }

        /** How that choice loses its candidates. */
        public Branch refutation() {
            int[] members = choices[emptied];
            Branch branch = explain(members);
            if (members.length > 1) {
                branch.links().add(lastOf(emptied, members[members.length - 1]));
            }
            return branch;
        }

        /** All rounds are worked out from the start. */
        @Override
        void extend(int lastRound) {}

        @Override
        Branch branch(int candidate) {
            return explain(new int[] {candidate});
        }

        private boolean isEmptied(int[] members) {
            for (int member : members) {
                if (state.isOpen(member)) {
                    return false;
                }
            }
            return members.length > 0;
        }

        /** Only what the false candidates depend on. */
        private Branch explain(int[] ruledOut) {
            Branch branch = new Branch(assumed(), new ArrayList<>(), new ArrayList<>(), Optional.empty());
            BitSet falseTold = new BitSet();
            BitSet choiceTold = new BitSet();
            for (int candidate : ruledOut) {
                explainFalse(candidate, branch, falseTold, choiceTold);
            }
            return branch;
        }

        private void explainFalse(int candidate, Branch branch, BitSet falseTold, BitSet choiceTold) {
            if (falseTold.get(candidate)) {
                return;
            }
            falseTold.set(candidate);
            int choice = cause[candidate];
            int truth = choice == Propagation.NONE ? assumed : survivor(choice);
            if (choice != Propagation.NONE && !choiceTold.get(choice)) {
                choiceTold.set(choice);
                for (int other : choices[choice]) {
                    if (other != truth) {
                        explainFalse(other, branch, falseTold, choiceTold);
                    }
                }
                branch.links().add(lastOf(choice, truth));
                branch.truths().add(alone(truth));
            }
            branch.links().add(new Branch.Link(alone(truth), alone(candidate), false));
        }

        /** The candidate that the choice took: the one that was found false last, if at all. */
        private int survivor(int choice) {
            return Arrays.stream(choices[choice])
                    .reduce((one, other) -> roundOf(other) > roundOf(one) ? other : one)
                    .orElseThrow();
        }

        private Branch.Link lastOf(int choice, int last) {
            return new Branch.Link(
                    Arrays.stream(choices[choice])
                            .filter(member -> member != last)
                            .map(graph::number)
                            .toArray(),
                    alone(last),
                    true);
        }
    }
}
