package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Words;

/** One thing that a {@link ProofTree} says, such as "r2c5 is 7", with what it rests on and what there is to draw of it. */
final class Claim {
    /** Empty if all that it settles is hidden from the reader. */
    final String statement;

    final List<Evidence.Link> links = new ArrayList<>();
    final List<Candidate> placed = new ArrayList<>();

    /** The houses and clues that it goes through, where its links do not show them. */
    final List<String> constraints = new ArrayList<>();

    /** The houses and cells that it needs besides, such as the house of a hidden single. */
    final List<String> uses = new ArrayList<>();

    /** For a lemma, what would follow if it were true. */
    @Nullable
    ProofTree refutation;

    private final String why;
    private final Supplier<List<Claim>> premises;

    /** The reason may be empty. The premises are earlier claims, and leave out what was assumed. */
    Claim(String statement, String why, Supplier<List<Claim>> premises) {
        this.statement = statement;
        this.why = why;
        this.premises = premises;
    }

    boolean isHidden() {
        return statement.isEmpty();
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
    String given(List<Claim> named) {
        List<String> through = named.stream()
                .filter(Claim::isHidden)
                .flatMap(hidden -> hidden.constraints.stream())
                .filter(name -> !constraints.contains(name))
                .distinct()
                .toList();
        List<String> since = named.stream()
                .filter(premise -> !premise.isHidden())
                .map(premise -> premise.statement)
                .toList();
        List<String> reasons = Stream.of(
                        why,
                        through.isEmpty() ? "" : "in view of " + Words.and(through),
                        since.isEmpty() ? "" : "as " + Words.and(since))
                .filter(reason -> !reason.isEmpty())
                .toList();
        return statement + (reasons.isEmpty() ? "" : " (" + String.join(", ", reasons) + ")");
    }
}
