package org.pencilmark.filter;

import java.util.List;
import org.pencilmark.cover.Cover;

/** Some filters, and for each cell those that watch it. Immutable. */
public final class Network {
    final Filter[] filters;
    final int[][] watchers;

    public Network(List<? extends Filter> all, int cellCount) {
        filters = all.toArray(new Filter[0]);
        watchers = Cover.transpose(all.stream().map(filter -> filter.cells).toArray(int[][]::new), cellCount);
    }

    public int cellCount() {
        return watchers.length;
    }
}
