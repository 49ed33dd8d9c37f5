package org.pencilmark.search.sat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pencilmark.cover.Cover;
import org.pencilmark.limit.Deadline;
import org.pencilmark.limit.Heap;
import org.pencilmark.puzzle.Engine;
import org.pencilmark.search.CoverSearch;
import org.pencilmark.search.OptionOrder;
import org.pencilmark.search.Solutions;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/**
 * Hands the cover to Sat4j, with a variable for each option. Each solution is shut out by a blocking clause before the
 * next is looked for, and so is whatever the cover vetoes. What the solver has learnt carries over from run to run.
 */
public final class Sat extends CoverSearch {
    private static final int FIRST_RUN_CONFLICTS = 2000;
    private static final double RUN_GROWTH = 1.2;
    private static final int WORK_PER_PROPAGATION = 100;

    /** Up to this many options, "at most one" is a clause for each pair; above, one cardinality constraint. */
    private static final int MOST_PAIRED = 10;

    // What Sat4j holds, roughly.
    private static final long BYTES_PER_VARIABLE = 200;
    private static final long BYTES_PER_LITERAL = 16;
    private static final long BYTES_PER_PAIR = 48;

    private final ISolver solver = SolverFactory.newDefault();
    private int[] options = {};
    private int[] variableOf = {};
    private double conflicts = FIRST_RUN_CONFLICTS;
    private boolean contradictory;
    private boolean guessing;
    private long propagations;

    public Sat(Cover cover, BitSet allowed, Deadline deadline) {
        super(Engine.SAT, cover, allowed, deadline);
    }

    @Override
    public long work() {
        return WORK_PER_PROPAGATION * propagations;
    }

    @Override
    protected void prepare() {
        options = OptionOrder.of(cover, allowed, seed);
        variableOf = new int[cover.optionCount()];
        for (int place = 0; place < options.length; place++) {
            variableOf[options[place]] = place + 1;
        }
        int[][] byItem = OptionOrder.byItem(cover, options);
        Heap.require(
                "the SAT solver",
                BYTES_PER_VARIABLE * options.length
                        + Arrays.stream(byItem)
                                .mapToLong(item -> bytesToRequire(item.length))
                                .sum());
        solver.newVar(options.length);
        solver.setSearchListener(new ProgressListener());
        try {
            for (int item = 0; item < byItem.length; item++) {
                deadline.check();
                require(Arrays.stream(byItem[item]).map(place -> place + 1).toArray(), item < cover.primaryCount());
            }
        } catch (ContradictionException e) {
            contradictory = true;
        }
    }

    @Override
    public boolean run(Solutions found) {
        try {
            while (!contradictory) {
                guessing = found.isEmpty();
                // A limit on conflicts, unlike one on time, starts no timer thread and gives the same run every time.
                solver.setTimeoutOnConflicts((int) conflicts);
                if (!solver.isSatisfiable()) {
                    break;
                }
                int[] chosen = Arrays.stream(solver.model())
                        .filter(literal -> literal > 0)
                        .toArray();
                int[] taken = Arrays.stream(chosen)
                        .map(variable -> options[variable - 1])
                        .toArray();
                if (!found.add(taken)) {
                    break;
                }
                List<int[]> vetoes = cover.vetoes(taken);
                for (int[] barred : vetoes.isEmpty() ? List.of(taken) : vetoes) {
                    solver.addBlockingClause(new VecInt(Arrays.stream(barred)
                            .map(option -> -variableOf[option])
                            .toArray()));
                }
                if (!vetoes.isEmpty()) {
                    return false;
                }
            }
            return true;
        } catch (ContradictionException noOtherSolution) {
            return true;
        } catch (TimeoutException outOfConflicts) {
            conflicts *= RUN_GROWTH;
            return false;
        }
    }

    private static long bytesToRequire(int variables) {
        return BYTES_PER_LITERAL * variables
                + (variables > MOST_PAIRED ? 0 : BYTES_PER_PAIR * variables * (variables - 1) / 2);
    }

    private void require(int[] variables, boolean needed) throws ContradictionException {
        if (needed) {
            solver.addClause(new VecInt(variables.clone()));
        }
        if (variables.length > MOST_PAIRED) {
            solver.addAtMost(new VecInt(variables), 1);
            return;
        }
        for (int i = 0; i < variables.length; i++) {
            for (int j = 0; j < i; j++) {
                solver.addClause(new VecInt(new int[] {-variables[i], -variables[j]}));
            }
        }
    }

    @SuppressWarnings("serial") // Sat4j's listeners are serializable, but this one is never written.
    private final class ProgressListener extends SearchListenerAdapter<ISolverService> {
        @Override
        public void assuming(int literal) {
            guesses += guessing ? 1 : 0;
            deadline.check();
        }

        @Override
        public void propagating(int literal) {
            propagations++;
        }
    }
}
