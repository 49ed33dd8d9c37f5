package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.TermHash;

/** A procedure's clauses by the start of one argument. A clause with a variable there is under every key. */
final class ClauseIndex {
    /** With more such clauses the index would save little and might be huge, so it is given up. */
    private static final int MOST_OPEN = 16;

    private final int position;
    private final int parts;
    private final Map<Integer, ClauseChain> byKey = new HashMap<>();

    /** Those with a variable, which are all that a key without a chain of its own has. */
    private final ClauseChain open = new ClauseChain();

    private boolean givenUp;

    /** The key is the hash of the argument's first {@code parts} subterms. */
    ClauseIndex(int position, int parts, List<Clause> clauses) {
        this.position = position;
        this.parts = parts;
        clauses.forEach(clause -> add(clause, false));
    }

    /** Null if the argument has a variable where the key is taken from, or the index was given up. */
    @Nullable
    ClauseChain find(Term[] arguments) {
        Integer key = givenUp ? null : key(arguments);
        return key == null ? null : byKey.getOrDefault(key, open);
    }

    void add(Clause clause, boolean atFront) {
        if (open.size() > MOST_OPEN) {
            givenUp = true;
            byKey.clear();
            return;
        }
        Integer key = key(clause.headArguments());
        if (key == null) {
            open.add(clause, atFront);
            byKey.values().forEach(chain -> chain.add(clause, atFront));
        } else {
            byKey.computeIfAbsent(key, fresh -> copyOfOpen()).add(clause, atFront);
        }
    }

    void noteErased(Clause clause) {
        if (givenUp) {
            return;
        }
        Integer key = key(clause.headArguments());
        if (key == null) {
            open.noteErased();
            byKey.values().forEach(ClauseChain::noteErased);
        } else {
            byKey.computeIfPresent(key, (same, chain) -> {
                chain.noteErased();
                return chain.size() == open.size() ? null : chain;
            });
        }
    }

    private ClauseChain copyOfOpen() {
        ClauseChain chain = new ClauseChain();
        open.toList().forEach(clause -> chain.add(clause, false));
        return chain;
    }

    private @Nullable Integer key(Term[] arguments) {
        TermHash hash = new TermHash(arguments[position], parts);
        return hash.isGround() ? hash.value() : null;
    }
}
