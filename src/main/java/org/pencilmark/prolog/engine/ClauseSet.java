package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.engine.ClauseChain.ChainCell;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Variable;

/** The clauses of one predicate, with an index on each argument that calls have had use for. */
public final class ClauseSet {
    /** A call looks through this many clauses rather than use an index, and the engine gets no more at a time. */
    private static final int FEW = 8;

    /** How much of a compound argument the deeper of its two indexes goes by. */
    private static final int DEEP_PARTS = 256;

    private final ClauseChain all = new ClauseChain();

    /** For each argument, one by its name or value, and then one by its inside. */
    private final @Nullable ClauseIndex[] indexes;

    private long changes;

    ClauseSet(int arity) {
        indexes = new ClauseIndex[2 * arity];
    }

    public int size() {
        return all.size();
    }

    /** The clauses that may match, as they are now: later changes do not affect the iterator. */
    public Iterator<Clause> matching(Term[] arguments) {
        long now = changes;
        return new Iterator<>() {
            private @Nullable ChainCell cell =
                    ClauseChain.matching(candidates(arguments).first(), arguments, now);

            @Override
            public boolean hasNext() {
                return cell != null;
            }

            @Override
            public Clause next() {
                ChainCell taken = Objects.requireNonNull(cell);
                cell = ClauseChain.matching(taken.next, arguments, now);
                return taken.clause;
            }
        };
    }

    public List<Clause> toList() {
        return all.toList();
    }

    void erase(Clause clause) {
        clause.erased = ++changes;
        all.noteErased();
        for (ClauseIndex index : indexes) {
            if (index != null) {
                index.noteErased(clause);
            }
        }
    }

    void add(Clause clause, boolean atFront) {
        clause.born = ++changes;
        all.add(clause, atFront);
        for (ClauseIndex index : indexes) {
            if (index != null) {
                index.add(clause, atFront);
            }
        }
    }

    /** What the engine is to try for a call, in order. After the last clause comes {@code ifNone}, if there is one. */
    List<Alternative> alternatives(Term[] arguments, @Nullable Alternative ifNone) {
        return next(
                ClauseChain.matching(candidates(arguments).first(), arguments, changes), arguments, changes, ifNone);
    }

    /** The engine copies the list, so a long one ends in an alternative that goes on with the rest. */
    private static List<Alternative> next(
            @Nullable ChainCell start, Term[] arguments, long now, @Nullable Alternative ifNone) {
        List<Alternative> found = new ArrayList<>(2);
        for (ChainCell cell = start; cell != null; cell = ClauseChain.matching(cell.next, arguments, now)) {
            if (found.size() == FEW) {
                ChainCell rest = cell;
                found.add(Alternative.of((query, goal) -> query.choose(goal, next(rest, arguments, now, ifNone))));
                return found;
            }
            found.add(cell.clause);
        }
        if (ifNone != null) {
            found.add(ifNone);
        }
        return found;
    }

    private ClauseChain candidates(Term[] arguments) {
        ClauseChain fewest = all;
        for (int i = 0; i < indexes.length && fewest.size() > FEW; i++) {
            Term argument = Variable.valueOf(arguments[i / 2]);
            boolean deep = i % 2 == 1;
            if (deep ? argument instanceof Compound : !(argument instanceof Variable)) {
                ClauseIndex index = indexes[i];
                if (index == null) {
                    index = new ClauseIndex(i / 2, deep ? DEEP_PARTS : 1, all.toList());
                    indexes[i] = index;
                }
                ClauseChain chain = index.find(arguments);
                fewest = chain != null && chain.size() < fewest.size() ? chain : fewest;
            }
        }
        return fewest;
    }
}
