package org.pencilmark.fd;

import java.util.ArrayList;
import java.util.List;

/** The variables take the values of one of the rows. Domain consistent, in time linear in the table. */
public final class Tuples extends Condition {
    private final long[][] rows;
    private final boolean listed;

    /** Each row is as long as there are variables. */
    public Tuples(IntVar[] vars, long[][] rows) {
        this(vars, rows, true);
    }

    private Tuples(IntVar[] vars, long[][] rows, boolean listed) {
        super(Event.DOMAIN, vars);
        this.rows = rows;
        this.listed = listed;
    }

    @Override
    public Condition negation() {
        return new Tuples(vars, rows, !listed);
    }

    @Override
    public void impose() {
        if (vars.length > 1) {
            store().post(this);
        } else if (listed) {
            // A table of one column is a domain, and needs no propagator.
            propagate();
        } else {
            store().postUncounted(this);
        }
    }

    @Override
    boolean propagate() {
        List<long[]> possible = possibleRows();
        if (!listed) {
            Failure.unless(possible.isEmpty() || openCount() > 0);
            return possible.isEmpty();
        }
        Failure.unless(!possible.isEmpty());
        long[] column = new long[possible.size()];
        for (int i = 0; i < vars.length; i++) {
            for (int row = 0; row < column.length; row++) {
                column[row] = possible.get(row)[i];
            }
            vars[i].restrict(Domain.of(column));
        }
        return possible.size() == 1;
    }

    @Override
    boolean isEntailed() {
        return listed
                ? openCount() == 0 && !possibleRows().isEmpty()
                : possibleRows().isEmpty();
    }

    private List<long[]> possibleRows() {
        List<long[]> possible = new ArrayList<>();
        for (long[] row : rows) {
            int fitting = 0;
            while (fitting < vars.length && vars[fitting].domain().contains(row[fitting])) {
                fitting++;
            }
            if (fitting == vars.length) {
                possible.add(row);
            }
        }
        return possible;
    }
}
