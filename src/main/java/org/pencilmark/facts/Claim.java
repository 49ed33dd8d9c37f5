package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.wording.Notation;

/** One thing that a {@link ProofTree} says, such as "r2c5 is 7", with what it rests on and what there is to draw of it. */
final class Claim {
    /** Null if all that it settles is hidden from the reader. */
    final @Nullable Message statement;

    final List<Evidence.Link> links = new ArrayList<>();
    final List<Candidate> placed = new ArrayList<>();

    /** The houses and clues that it goes through, where its links do not show them. */
    final List<String> constraints = new ArrayList<>();

    /** The houses and cells that it needs besides, such as the house of a hidden single. */
    final List<String> uses = new ArrayList<>();

    /** For a lemma, what would follow if it were true. */
    @Nullable
    ProofTree refutation;

    private final @Nullable Message why;
    private final Supplier<List<Claim>> premises;

    /** The reason may be null. The premises are earlier claims, and leave out what was assumed. */
    Claim(@Nullable Message statement, @Nullable Message why, Supplier<List<Claim>> premises) {
        this.statement = statement;
        this.why = why;
        this.premises = premises;
    }

    boolean isHidden() {
        return statement == null;
    }

    /** Its premises, and those of the hidden ones among them. */
    List<Claim> premises() {
        return premises.get().stream()
                .flatMap(premise -> Stream.concat(
                        premise.isHidden() ? premise.premises().stream() : Stream.empty(), Stream.of(premise)))
                .distinct()
                .toList();
    }

    /** "r2c5 is 7 (only place in row 2, as r4c1 is 2)", with those of its premises that need naming. */
    Message given(List<Claim> named) {
        List<String> through = named.stream()
                .filter(Claim::isHidden)
                .flatMap(hidden -> hidden.constraints.stream())
                .filter(name -> !constraints.contains(name))
                .distinct()
                .toList();
        List<Message> since = named.stream()
                .flatMap(premise -> Stream.ofNullable(premise.statement))
                .toList();
        List<Message> reasons = new ArrayList<>(Stream.ofNullable(why).toList());
        if (!through.isEmpty()) {
            reasons.add(Message.of("in view of {}", Notation.list(Joint.AND, through)));
        }
        if (!since.isEmpty()) {
            reasons.add(Message.of("as {}", Notation.list(Joint.AND, since)));
        }
        Message said = Objects.requireNonNull(statement);
        return reasons.isEmpty() ? said : Message.of("{} ({})", said, Notation.list(Joint.COMMAS, reasons));
    }
}
