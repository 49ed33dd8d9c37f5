package org.pencilmark.rules.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The facts that a supplier's matches have derived, kept for as long as those hold. */
final class Derivations {
    /** How many matches each fact, or one equal to it, came from. */
    private final Map<Object, Integer> sources = new LinkedHashMap<>();

    private final List<MatchOutput> added = new ArrayList<>();
    private final List<MatchOutput> withdrawn = new ArrayList<>();
    private List<Object> facts = List.of();

    void add(MatchOutput output, Object fact) {
        if (output.derived.isEmpty()) {
            added.add(output);
        }
        output.derived.add(fact);
    }

    void withdraw(MatchOutput output) {
        if (output.counted) {
            withdrawn.add(output);
        }
    }

    /** Each fact once. It is the same list as last time if nothing has changed. */
    List<Object> facts() {
        if (added.isEmpty() && withdrawn.isEmpty()) {
            return facts;
        }
        // The old ones go first, since a stale fact may equal the new one that is to take its place.
        for (MatchOutput output : withdrawn) {
            output.derived.forEach(
                    fact -> sources.computeIfPresent(fact, (key, count) -> count == 1 ? null : count - 1));
        }
        for (MatchOutput output : added) {
            output.counted = !output.withdrawn;
            if (output.counted) {
                output.derived.forEach(fact -> sources.merge(fact, 1, Integer::sum));
            }
        }
        withdrawn.clear();
        added.clear();
        facts = new ArrayList<>(sources.keySet());
        return facts;
    }
}
