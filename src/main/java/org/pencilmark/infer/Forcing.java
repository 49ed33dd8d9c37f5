package org.pencilmark.infer;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;

/** A candidate, the target, that is false whichever candidate of a stem is true. */
public final class Forcing {
    private final int stem;
    private final List<Consequences> ways;
    private final int target;
    private final int size;

    private Forcing(int stem, List<Consequences> ways, int target, int size) {
        this.stem = stem;
        this.ways = ways;
        this.target = target;
        this.size = size;
    }

    /** For each target, the smallest. Of two that are as small, the earlier stem wins. */
    static List<Forcing> smallest(LinkGraph graph, IntFunction<Consequences> from, List<int[]> stems, int rounds) {
        @Nullable Forcing[] best = new Forcing[graph.candidateCount()];
        for (int stem = 0; stem < stems.size(); stem++) {
            int[] options = graph.indexes(stems.get(stem));
            List<Consequences> ways = Arrays.stream(options).mapToObj(from).toList();
            ways.forEach(way -> way.extend(rounds));
            for (int target : Bits.toArray(
                    ways.stream().map(way -> way.falsified).reduce(Bits::common).orElse(Bits.NONE))) {
                int size = Arrays.binarySearch(options, target) >= 0 ? 0 : sizeOf(ways, target, rounds);
                Forcing rival = best[target];
                if (size > 0 && (rival == null || size < rival.size)) {
                    best[target] = new Forcing(stem, ways, target, size);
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

    /** Its place among the stems that were given. */
    public int stem() {
        return stem;
    }

    /** The target's number. */
    public int target() {
        return ways.get(0).graph.number(target);
    }

    /** The candidates along all its branches. */
    public int size() {
        return size;
    }

    /** One for each candidate of the stem. */
    public List<Branch> branches() {
        return ways.stream().map(way -> way.branch(target)).toList();
    }
}
