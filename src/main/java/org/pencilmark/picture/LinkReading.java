package org.pencilmark.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;

/**
 * How a step's links are read.
 *
 * @param links those to draw, each once
 * @param directed whether they are inferences to follow, and not just the lines of a pattern
 * @param truths if they are, what they make of each candidate
 */
record LinkReading(List<Evidence.Link> links, boolean directed, Map<Candidate, Truth> truths) {
    /** What following the arrows makes of a candidate. */
    enum Truth {
        ON("true if you follow the arrows"),
        OFF("false if you follow the arrows"),
        BOTH("true by one arrow, and false by another"),
        OTHER("on no arrow");

        final String meaning;

        Truth(String meaning) {
            this.meaning = meaning;
        }
    }

    /**
     * A strong link leads from a false candidate to a true one, and a weak link the other way. Links that all go both ways
     * have no direction, and nor have those of a coloured net, which are all strong.
     */
    static LinkReading of(List<Evidence.Link> links) {
        Set<Evidence.Link> all = new HashSet<>(links);
        if (links.stream().allMatch(Evidence.Link::strong)
                || links.stream().allMatch(link -> all.contains(reversed(link)))) {
            List<Evidence.Link> once = new ArrayList<>();
            for (Evidence.Link link : links) {
                if (all.remove(link)) {
                    all.remove(reversed(link));
                    once.add(link);
                }
            }
            return new LinkReading(once, false, Map.of());
        }
        Map<Candidate, Truth> truths = new HashMap<>();
        for (Evidence.Link link : links) {
            note(truths, link.from(), link.strong() ? Truth.OFF : Truth.ON);
            note(truths, link.to(), link.strong() ? Truth.ON : Truth.OFF);
        }
        return new LinkReading(links, true, truths);
    }

    private static void note(Map<Candidate, Truth> truths, List<Candidate> group, Truth truth) {
        group.forEach(candidate -> truths.merge(candidate, truth, (old, now) -> old == now ? old : Truth.BOTH));
    }

    private static Evidence.Link reversed(Evidence.Link link) {
        return new Evidence.Link(link.to(), link.from(), link.strong());
    }
}
