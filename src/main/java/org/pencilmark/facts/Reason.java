package org.pencilmark.facts;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Message;

/**
 * Why a derived fact holds: a clause, and the things to show with it. A step that rests on the fact gives both. Most
 * facts are never used, so the clause is worded only on demand. Two reasons are equal if their words are.
 */
final class Reason {
    /** Shorter ones first, and otherwise by their words, so that the order in which rules fire does not matter. */
    static final Comparator<Reason> ORDER = Comparator.comparingInt(
                    (Reason reason) -> reason.toString().length())
            .thenComparing(Reason::toString);

    final PendingEvidence evidence = new PendingEvidence();
    private final PendingMessage clause;
    private @Nullable Message message;
    private @Nullable String words;

    /** Each {@code {}} of the template stands for the next of the parts. */
    Reason(String template, Object... parts) {
        clause = new PendingMessage(template, parts);
    }

    Message message() {
        if (message == null) {
            message = clause.toMessage();
        }
        return message;
    }

    Reason show(String role, Shown... things) {
        for (Shown thing : things) {
            evidence.show(role, thing);
        }
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Reason that && toString().equals(that.toString()));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        if (words == null) {
            words = message().toString();
        }
        return words;
    }
}
