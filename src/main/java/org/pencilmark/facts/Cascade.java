package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pencilmark.puzzle.Evidence;

/** Singles that follow from an assumption, where all that was found false so far counts. It ends at an empty choice. */
final class Cascade extends Consequences {
    private static final int NONE = -1;

    private final Closure closure;
    private final int[] left;

    /** For a false candidate, the true one that it is weakly linked to. */
    private final int[] falseCause;

    /** For a true candidate, the choice in which it was the last. */
    private final int[] trueCause;

    private final List<Integer> truths = new ArrayList<>();
    private int done;
    private int emptied = NONE;

    Cascade(Closure closure, LinkGraph graph, int assumed) {
        super(graph, assumed);
        this.closure = closure;
        left = closure.sizes.clone();
        falseCause = new int[graph.candidateCount()];
        trueCause = new int[graph.candidateCount()];
        Arrays.fill(trueCause, NONE);
        truths.add(assumed);
    }

    /** All of a round's truths act before any new one is drawn, so rounds do not depend on the order of the cells. */
    @Override
    boolean advance() {
        BitSet narrowed = new BitSet(left.length);
        for (; done < truths.size(); done++) {
            int truth = truths.get(done);
            falsify(graph.rivals[truth], candidate -> {
                falseCause[candidate] = truth;
                for (int choice : closure.choicesOf[candidate]) {
                    if (--left[choice] <= 1) {
                        narrowed.set(choice);
                    }
                }
            });
        }
        for (int choice = narrowed.nextSetBit(0); choice >= 0; choice = narrowed.nextSetBit(choice + 1)) {
            if (left[choice] == 0 && (emptied == NONE || closure.sizes[choice] < closure.sizes[emptied])) {
                emptied = choice;
            }
            for (int last : closure.members[choice]) {
                if (!Bits.has(falsified, last) && last != assumed && trueCause[last] == NONE) {
                    trueCause[last] = choice;
                    truths.add(last);
                }
            }
        }
        return emptied == NONE && done < truths.size();
    }

    /** The choice that is left with no candidate, or -1. */
    int emptied() {
        return emptied;
    }

    @Override
    Branch branch(int candidate) {
        return explain(new int[] {candidate}, List.of());
    }

    Branch refutation() {
        int[] members = closure.members[emptied];
        return explain(members, members.length < 2 ? List.of() : List.of(lastOf(emptied, members[members.length - 1])));
    }

    /** Only what the false candidates depend on, each link after those that it needs. */
    private Branch explain(int[] ruledOut, List<Evidence.Link> closing) {
        Branch branch = new Branch(graph.candidate(assumed), new ArrayList<>(), new ArrayList<>(), "");
        BitSet told = new BitSet();
        for (int candidate : ruledOut) {
            explainFalse(candidate, branch, told);
        }
        branch.links().addAll(closing);
        return branch;
    }

    private void explainFalse(int candidate, Branch branch, BitSet told) {
        if (told.get(2 * candidate)) {
            return;
        }
        told.set(2 * candidate);
        int truth = falseCause[candidate];
        if (truth != assumed && !told.get(2 * truth + 1)) {
            told.set(2 * truth + 1);
            for (int other : closure.members[trueCause[truth]]) {
                if (other != truth) {
                    explainFalse(other, branch, told);
                }
            }
            branch.links().add(lastOf(trueCause[truth], truth));
            branch.truths().add(graph.candidate(truth));
        }
        branch.links().add(Argument.link(graph.candidate(truth), graph.candidate(candidate), false));
    }

    private Evidence.Link lastOf(int choice, int last) {
        return Argument.link(closure.choices.get(choice).without(graph.candidate(last)), graph.candidate(last), true);
    }
}
