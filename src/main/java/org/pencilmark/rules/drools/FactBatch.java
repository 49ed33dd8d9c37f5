package org.pencilmark.rules.drools;

import java.util.Collection;

/** Many facts as one, for the conditions that only gather them: see {@link BatchAccumulator}. */
final class FactBatch {
    final Collection<?> facts;

    FactBatch(Collection<?> facts) {
        this.facts = facts;
    }
}
