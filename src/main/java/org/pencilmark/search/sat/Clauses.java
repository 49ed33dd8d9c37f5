package org.pencilmark.search.sat;

import java.util.Arrays;
import java.util.BitSet;
import org.pencilmark.limit.Deadline;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/**
 * A formula that can grow between questions. A literal is a variable, its negative, {@link #TRUE} or {@link #FALSE}. Not
 * thread-safe.
 */
public final class Clauses {
    public static final int TRUE = Integer.MAX_VALUE;
    public static final int FALSE = -TRUE;

    private final ISolver solver = SolverFactory.newDefault();
    private final BitSet model = new BitSet();
    private final int mostConflicts;
    private int variables;
    private boolean contradictory;

    /** The search reached its limit without an answer. */
    public static final class TooHard extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public TooHard() {
            super("the search reached its limit", null, false, false);
        }
    }

    /** Each question may take so many dead ends. Unlike a limit on time, that gives the same answer on every machine. */
    public Clauses(int mostConflicts) {
        this.mostConflicts = mostConflicts;
        solver.setSearchListener(new DeadlineListener());
    }

    public int newVariable() {
        return ++variables;
    }

    public void atLeastOne(int... literals) {
        if (Arrays.stream(literals).noneMatch(literal -> literal == TRUE)) {
            try {
                solver.addClause(open(literals));
            } catch (ContradictionException e) {
                contradictory = true;
            }
        }
    }

    public void atMostOne(int... literals) {
        VecInt open = open(literals);
        long spare = 1 - Arrays.stream(literals).filter(each -> each == TRUE).count();
        contradictory |= spare < 0;
        try {
            if (spare == 1 && open.size() == 2) {
                atLeastOne(-open.get(0), -open.get(1));
            } else if (spare >= 0 && open.size() > spare) {
                solver.addAtMost(open, (int) spare);
            }
        } catch (ContradictionException e) {
            contradictory = true;
        }
    }

    /**
     * Whether the formula can hold with these literals true. If so, {@link #isTrue} tells how.
     *
     * @throws TooHard if that is not found out within the limit
     */
    public boolean allows(int... assumed) {
        if (contradictory || Arrays.stream(assumed).anyMatch(literal -> literal == FALSE)) {
            return false;
        }
        try {
            solver.setTimeoutOnConflicts(mostConflicts);
            if (!solver.isSatisfiable(open(assumed))) {
                return false;
            }
        } catch (TimeoutException e) {
            throw new TooHard();
        }
        model.clear();
        Arrays.stream(solver.model()).filter(literal -> literal > 0).forEach(model::set);
        return true;
    }

    /** In the way that {@link #allows} last found. */
    public boolean isTrue(int literal) {
        return literal < 0 ? !isTrue(-literal) : literal == TRUE || model.get(literal);
    }

    private static VecInt open(int[] literals) {
        VecInt open = new VecInt(literals.length);
        for (int literal : literals) {
            if (Math.abs(literal) != TRUE) {
                open.push(literal);
            }
        }
        return open;
    }

    @SuppressWarnings("serial") // Sat4j's listeners are serializable, but this one is never written.
    private static final class DeadlineListener extends SearchListenerAdapter<ISolverService> {
        @Override
        public void assuming(int literal) {
            Deadline.tick();
        }
    }
}
