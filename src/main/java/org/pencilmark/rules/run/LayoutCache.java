package org.pencilmark.rules.run;

import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.limit.Heap;

/**
 * The layouts that were used last, up to a number and a weight. The very last is kept whatever it weighs, since a call
 * asks for its layout several times. Thread-safe.
 */
final class LayoutCache {
    /** One for all rule sets, since they share the heap and a server has many of them. */
    static final LayoutCache SHARED = new LayoutCache(64, Heap.SIZE / 6);

    private final int mostLayouts;
    private final long mostBytes;

    /** The least recently used comes first. Held softly, so that a host that has done with solving gets the memory back. */
    private final Map<Object, SoftReference<Layout>> layouts = new LinkedHashMap<>(16, 1, true);

    LayoutCache(int mostLayouts, long mostBytes) {
        this.mostLayouts = mostLayouts;
        this.mostBytes = mostBytes;
    }

    /** No lock is held while a layout is made, so that no thread waits past its deadline for another. */
    Layout get(Object key, Supplier<Layout> make) {
        Layout layout = find(key);
        if (layout == null) {
            layout = make.get();
            keep(key, layout);
        }
        return layout;
    }

    private synchronized @Nullable Layout find(Object key) {
        SoftReference<Layout> kept = layouts.get(key);
        Layout layout = kept == null ? null : kept.get();
        trim(layout == null ? 0 : 1);
        return layout;
    }

    private synchronized void keep(Object key, Layout layout) {
        layouts.put(key, new SoftReference<>(layout));
        trim(1);
    }

    /** Drops the oldest, but leaves at least so many. All are weighed anew, since a layout grows as engines use it. */
    private void trim(int least) {
        long bytes = 0;
        for (SoftReference<Layout> kept : layouts.values()) {
            bytes += weigh(kept);
        }
        Iterator<SoftReference<Layout>> oldest = layouts.values().iterator();
        while (layouts.size() > least && (bytes > mostBytes || layouts.size() > mostLayouts)) {
            bytes -= weigh(oldest.next());
            oldest.remove();
        }
    }

    private static long weigh(SoftReference<Layout> kept) {
        Layout layout = kept.get();
        return layout == null ? 0 : layout.bytes();
    }
}
