package org.pencilmark.rules.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.OneOf;
import org.pencilmark.puzzle.Shape;

class LayoutCacheTest {
    private static final long WEIGHT = layout().bytes();

    private final List<String> made = new ArrayList<>();

    private static Layout layout() {
        return new Layout(new Shape(2, 2), List.of(), List.of(new OneOf("a pair", new int[] {0, 4}, false)));
    }

    private Layout get(LayoutCache cache, String key) {
        return cache.get(key, () -> {
            made.add(key);
            return layout();
        });
    }

    private void getEach(LayoutCache cache, String... keys) {
        List.of(keys).forEach(key -> get(cache, key));
    }

    @Test
    void theLeastRecentlyUsedGoesWhenTheyWeighTooMuch() {
        getEach(new LayoutCache(100, 2 * WEIGHT), "a", "b", "a", "c", "a", "b");
        assertThat(made).containsExactly("a", "b", "c", "b");
    }

    @Test
    void theLeastRecentlyUsedGoesWhenThereAreTooMany() {
        getEach(new LayoutCache(2, Long.MAX_VALUE), "a", "b", "a", "c", "a", "b");
        assertThat(made).containsExactly("a", "b", "c", "b");
    }

    @Test
    void oneThatIsTooHeavyIsKeptUntilAnotherIsAskedFor() {
        getEach(new LayoutCache(100, WEIGHT - 1), "a", "a", "b", "a");
        assertThat(made).containsExactly("a", "b", "a");
    }

    @Test
    void whatAnEngineAddsToALayoutCounts() {
        LayoutCache cache = new LayoutCache(100, 2 * WEIGHT);
        get(cache, "a").model().start(new BitSet());
        getEach(cache, "b", "a");
        assertThat(made).containsExactly("a", "b", "a");
    }
}
