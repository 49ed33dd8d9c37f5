package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import org.pencilmark.facts.Digits;
import org.pencilmark.facts.FactTable;
import org.pencilmark.facts.Places;
import org.pencilmark.limit.Deadline;
import org.pencilmark.rules.drools.FactFeed;

/** The facts that one session has been given, so that it need only be told what has changed. */
final class PassedFacts {
    /** Updating one fact costs about as much as inserting this many. Beyond that share of changes, a new session is cheaper. */
    private static final int UPDATE_COST = 5;

    /** The place in the log of a session that has not been given the board yet. */
    private static final int NEVER = -1;

    /** The facts that came from one source, and the handles of those that some rule may match. */
    private record Supply(Collection<?> facts, List<FactHandle> handles) {}

    private final FactFeed feed;
    private final boolean sifts;
    private final Map<Object, Supply> supplies = new HashMap<>();
    private @Nullable FactHandle[] handles = new FactHandle[0];
    private int logRead = NEVER;
    private int batches;

    /** The digits whose places it has, or null for all. */
    private @Nullable Digits digits;

    /** If it sifts, it passes on the places of only the {@linkplain FactTable#digitsInDoubt digits in doubt}. */
    PassedFacts(FactFeed feed, boolean sifts) {
        this.sifts = sifts;
        this.feed = feed;
    }

    boolean hasBoard() {
        return logRead != NEVER;
    }

    boolean isUpToDate(FactTable table) {
        return logRead == table.logLength();
    }

    /** Whether catching up would be less work than a new session. */
    boolean isNearlyUpToDate(FactTable table) {
        return sifts || table.changesSince(logRead).length * UPDATE_COST < table.slotCount();
    }

    /** Passes on the board's changes and the facts of each other source, and says whether any were new. */
    boolean catchUp(FactTable table, Map<Object, Collection<?>> supplied) {
        boolean changed = passBoard(table);
        for (Map.Entry<Object, Collection<?>> source : supplied.entrySet()) {
            changed |= supply(source.getKey(), source.getValue());
        }
        return changed;
    }

    private boolean passBoard(FactTable table) {
        if (isUpToDate(table)) {
            return false;
        }
        Digits earlier = digits;
        digits = sifts ? table.digitsInDoubt() : null;
        if (logRead == NEVER) {
            feed.start();
            handles = new FactHandle[table.slotCount()];
            for (int slot = 0; slot < handles.length; slot++) {
                pass(table, slot, false);
            }
        } else {
            for (int slot : table.changesSince(logRead)) {
                pass(table, slot, true);
            }
        }
        if (earlier != null && digits != null && !earlier.equals(digits)) {
            for (int digit :
                    earlier.plus(digits).without(earlier.common(digits)).each()) {
                for (int slot : table.slotsOfDigit(digit)) {
                    pass(table, slot, false);
                }
            }
        }
        logRead = table.logLength();
        return true;
    }

    /** Inserts or deletes the fact of a slot if the session should now have it or not, and otherwise tells of its change. */
    private void pass(FactTable table, int slot, boolean changed) {
        FactHandle handle = handles[slot];
        Object fact = table.fact(slot);
        if (fact == null || (digits != null && fact instanceof Places places && !digits.has(places.digit()))) {
            if (handle != null) {
                feed.delete(handle);
                handles[slot] = null;
            }
        } else if (handle == null) {
            handles[slot] = insert(fact);
        } else if (changed) {
            feed.update(handle);
        }
    }

    /** Whether the derived facts that it has passed on are just those among these. */
    boolean hasSameDerivedFacts(Map<Object, Collection<?>> supplied) {
        int same = 0;
        for (Map.Entry<Object, Collection<?>> source : supplied.entrySet()) {
            if (isBatch(source.getKey(), source.getValue())) {
                Supply earlier = supplies.get(source.getKey());
                if (earlier == null || earlier.facts != source.getValue()) {
                    return false;
                }
                same++;
            }
        }
        return same == batches;
    }

    /** What a group of rules has derived comes as a batch too, for the conditions that gather it. */
    private static boolean isBatch(Object source, Collection<?> facts) {
        return source instanceof RuleGroup && !facts.isEmpty();
    }

    /** Passes on the facts of a source other than the board, in place of those that it gave before, unless they are the same. */
    private boolean supply(Object source, Collection<?> facts) {
        Supply earlier = supplies.get(source);
        if (earlier != null && earlier.facts == facts) {
            return false;
        }
        IdentityHashMap<Object, FactHandle> old = new IdentityHashMap<>(earlier == null ? 0 : earlier.handles.size());
        if (earlier != null) {
            earlier.handles.forEach(handle -> old.put(handle.getObject(), handle));
        }
        List<FactHandle> now = new ArrayList<>(facts.size());
        for (Object fact : facts) {
            FactHandle kept = old.isEmpty() ? null : old.remove(fact);
            FactHandle handle = kept != null ? kept : insert(fact);
            if (handle != null) {
                now.add(handle);
            }
        }
        old.values().forEach(feed::delete);
        batches += (isBatch(source, facts) ? 1 : 0) - (earlier != null && isBatch(source, earlier.facts) ? 1 : 0);
        FactHandle batch = isBatch(source, facts) ? feed.insertBatch(facts) : null;
        if (batch != null) {
            now.add(batch);
        }
        supplies.put(source, new Supply(facts, now));
        return true;
    }

    private @Nullable FactHandle insert(Object fact) {
        FactHandle handle = feed.insert(fact);
        if (handle != null) {
            Deadline.tick();
        }
        return handle;
    }
}
