package org.pencilmark.facts;

import java.util.List;
import java.util.Map;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/**
 * A fact: how far the expensive techniques look. The bounds are on length and size, so results never depend on time.
 *
 * @param chain the most strong links in a chain, or in one branch of a forcing chain
 * @param depth the most rounds of singles that follow from one assumption
 * @param fish the most base houses of a franken or mutant fish
 * @param set the most cells of an almost locked set
 * @param side every technique is tried on grids up to this side, whatever its {@code @side}
 */
public record Bounds(int chain, int depth, int fish, int set, int side) {
    /** What holds unless the user raises it. */
    public static final Bounds DEFAULT = new Bounds(12, 40, 6, 8, 9);

    private static final List<String> NAMES = List.of("chain", "depth", "fish", "set", "side");
    private static final int MOST = 100;

    public Bounds {
        for (int bound : new int[] {chain, depth, fish, set, side}) {
            if (bound < 1 || bound > MOST) {
                throw new PencilmarkException("a bound is from 1 to " + MOST + ", not " + bound);
            }
        }
    }

    /** The same bounds, but for those with these names. */
    public Bounds with(Map<String, Integer> changed) {
        Bounds bounds = this;
        for (Map.Entry<String, Integer> bound : changed.entrySet()) {
            bounds = bounds.with(bound.getKey(), bound.getValue());
        }
        return bounds;
    }

    private Bounds with(String name, int value) {
        return switch (name) {
            case "chain" -> new Bounds(value, depth, fish, set, side);
            case "depth" -> new Bounds(chain, value, fish, set, side);
            case "fish" -> new Bounds(chain, depth, value, set, side);
            case "set" -> new Bounds(chain, depth, fish, value, side);
            case "side" -> new Bounds(chain, depth, fish, set, value);
            default ->
                throw new PencilmarkException("unknown bound " + Words.quote(name) + "; "
                        + Words.suggestion(name, NAMES).orElse("the bounds are " + Words.and(NAMES)));
        };
    }
}
