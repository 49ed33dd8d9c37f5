package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Evidence;

/** A candidate that is false whichever way a choice, the stem, is made. In a sentence it tells each branch. */
public final class Fork extends Argument {
    private final Choice stem;
    private final List<Consequences> ways;
    private final int target;
    private final int size;

    private Fork(Choice stem, List<Consequences> ways, int target, int size) {
        this.stem = stem;
        this.ways = ways;
        this.target = target;
        this.size = size;
    }

    static List<Fork> smallest(LinkGraph graph, IntFunction<Consequences> from, Collection<Choice> stems, int rounds) {
        @Nullable Fork[] best = new Fork[graph.candidateCount()];
        for (Choice stem : inOrder(stems)) {
            int[] options = graph.indexes(stem.candidates());
            List<Consequences> ways = Arrays.stream(options).mapToObj(from).toList();
            long[] common = null;
            for (Consequences way : ways) {
                way.extend(rounds, -1);
                common = common == null ? way.falsified : Bits.common(common, way.falsified);
            }
            for (int target = common == null ? -1 : Bits.next(common, 0);
                    target >= 0;
                    target = Bits.next(Objects.requireNonNull(common), target + 1)) {
                int size = Arrays.binarySearch(options, target) >= 0 ? 0 : sizeOf(ways, target, rounds);
                Fork rival = best[target];
                if (size > 0 && (rival == null || size < rival.size)) {
                    best[target] = new Fork(stem, ways, target, size);
                }
            }
        }
        return Arrays.stream(best).filter(Objects::nonNull).toList();
    }

    /** 0 if a branch is too long, or none passes a strong link. */
    private static int sizeOf(List<Consequences> ways, int target, int rounds) {
        int passed = 0;
        for (Consequences way : ways) {
            if (way.roundOf(target) > rounds) {
                return 0;
            }
            passed += way.roundOf(target);
        }
        return passed == 0 ? 0 : 2 * passed + ways.size();
    }

    /** Cells first, whatever order Drools collected them in. */
    static List<Choice> inOrder(Collection<Choice> choices) {
        List<Choice> sorted = new ArrayList<>(choices);
        sorted.sort(Comparator.comparingLong(choice -> choice instanceof Places places
                ? ((places.house().index + 1L) << 32) + places.digit()
                : ((Cell) choice).index));
        return sorted;
    }

    public Choice stem() {
        return stem;
    }

    /** The candidate that every branch makes false. */
    public Candidates target() {
        return ways.get(0).graph.candidate(target);
    }

    /** The candidates along all its branches. */
    public int size() {
        return size;
    }

    @Override
    List<Evidence.Link> links() {
        return ways.stream()
                .flatMap(way -> way.branch(target).links().stream())
                .distinct()
                .toList();
    }

    /** "if r1c1 is 2, then r2c3 is 4 [Eureka]; if r1c1 is 5, ...". */
    @Override
    public String toString() {
        return ways.stream()
                .map(way -> way.branch(target))
                .map(branch -> "if " + Notation.holds(branch.assumed()) + Notation.inTurn(branch.truths()) + ", then "
                        + Notation.fails(target()) + (branch.eureka().isEmpty() ? "" : " [" + branch.eureka() + "]"))
                .collect(Collectors.joining("; "));
    }
}
