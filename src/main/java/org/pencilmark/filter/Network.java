package org.pencilmark.filter;

import java.util.ArrayList;
import java.util.List;
import org.pencilmark.cover.Constraint;
import org.pencilmark.cover.Cover;
import org.pencilmark.cover.Numbering;
import org.pencilmark.puzzle.PencilmarkException;

/** The filters of some constraints, and those that watch each cell. Immutable. */
final class Network {
    private static final int MOST_DIGITS = 63;

    final Filter[] filters;
    final int[][] watchers;

    Network(Numbering numbering, List<Constraint> constraints) {
        if (numbering.digits() > MOST_DIGITS) {
            throw new PencilmarkException("probing takes up to " + MOST_DIGITS + " digits, and this puzzle has "
                    + numbering.digits() + "; choose another engine");
        }
        Pairs pairs = new Pairs(numbering, constraints);
        List<Filter> all = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.OneOf oneOf) {
                if (!numbering.isOneCell(oneOf.candidates())) {
                    all.add(new OneOfFilter(oneOf, numbering));
                }
            } else if (constraint instanceof Constraint.Table table) {
                all.add(new TableFilter(pairs.widen(table)));
            } else if (constraint instanceof Constraint.DigitSets sets) {
                all.add(new SetsFilter(sets));
            } else if (constraint instanceof Constraint.Runs runs) {
                all.add(new RunsFilter(runs));
            } else if (constraint instanceof Constraint.Loop loop) {
                all.addAll(LoopFilter.of(loop));
            }
        }
        filters = all.toArray(new Filter[0]);
        watchers = Cover.transpose(all.stream().map(filter -> filter.cells).toArray(int[][]::new), pairs.cellCount());
    }
}
