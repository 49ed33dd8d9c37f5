package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The answers to one call of a tabled predicate, and to all that differ from it only in the names of their variables. */
final class AnswerTable {
    /** How far its answers have been found. */
    enum Progress {
        /** Its clauses are yet to be run, or to be run again. */
        DUE,
        /** They are running, or have run and depend on a call that is still running. */
        OPEN,
        COMPLETE
    }

    Progress progress = Progress.DUE;

    /** How often its clauses have been started. */
    int rounds;

    /** While it is open: its place among the open tables, and the earliest place of one that it depends on. */
    int place;

    int earliest;

    /** Whether a call has come to the end of its answers in this round, and whether it has gained one since. */
    boolean exhausted;

    boolean missed;

    /** In the order in which they were found. One that was replaced by a better one is null. */
    private final List<@Nullable Term> answers = new ArrayList<>(1);

    /** Every answer that was offered, and for a predicate with modes, where each key's answer is. Null once it is complete. */
    private @Nullable Set<TermVariant> offered = new HashSet<>();

    private @Nullable Map<TermVariant, Integer> places;

    /** False if a variant of the answer was offered before. */
    boolean isNew(TermVariant answer) {
        return Objects.requireNonNull(offered).add(answer);
    }

    void add(Term answer) {
        answers.add(answer);
        missed |= exhausted;
    }

    /** The answer for the arguments without a mode; null if there is none yet. */
    @Nullable
    Term get(TermVariant key) {
        Integer at = places == null ? null : places.get(key);
        return at == null ? null : answers.get(at);
    }

    /** The answer goes last, so that calls which have passed the old one still see it. */
    void put(TermVariant key, Term answer) {
        places = places == null ? new HashMap<>() : places;
        Integer old = places.put(key, answers.size());
        if (old != null) {
            answers.set(old, null);
        }
        add(answer);
    }

    int size() {
        return answers.size();
    }

    @Nullable
    Term answer(int index) {
        return answers.get(index);
    }

    void complete() {
        progress = Progress.COMPLETE;
        answers.removeIf(Objects::isNull);
        offered = null;
        places = null;
    }
}
