package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;
import org.pencilmark.wording.Notation;

/**
 * What follows from an assumption, laid out for a reader. Each line is one branch: "then" joins a claim only to one that it
 * rests on, and its other premises are named. A lemma has a tree of its own below it.
 */
final class ProofTree {
    final List<Candidate> assumed;
    final List<Claim> claims;
    private @Nullable List<Line> lines;

    /** Claims of which each rests on the one before; or a lemma. */
    private record Line(List<Message> clauses, List<Claim> claims, List<Claim> premises) {
        Phrase phrase() {
            return Notation.list(Joint.COMMAS, clauses);
        }
    }

    ProofTree(List<Candidate> assumed, List<Claim> claims) {
        this.assumed = assumed;
        this.claims = claims;
    }

    /** The claim that a candidate is false, since this is what follows from it. */
    Claim asLemma() {
        Claim lemma = new Claim(Notation.fails(assumed), null, List::of);
        lemma.refutation = this;
        return lemma;
    }

    List<Candidate> lemmas() {
        return refutations().flatMap(lemma -> lemma.assumed.stream()).toList();
    }

    /** Those outside its lemmas. */
    List<Evidence.Link> links() {
        return claims.stream().flatMap(claim -> claim.links.stream()).distinct().toList();
    }

    /** What is assumed, and what follows outside its lemmas. */
    List<Candidate> placed() {
        return Stream.concat(assumed.stream(), claims.stream().flatMap(claim -> claim.placed.stream()))
                .distinct()
                .toList();
    }

    /** With those of its lemmas. */
    List<String> constraints() {
        return Stream.concat(
                        claims.stream().flatMap(claim -> claim.constraints.stream()),
                        refutations().flatMap(lemma -> lemma.constraints().stream()))
                .distinct()
                .toList();
    }

    /** With those of its lemmas, and without its {@link #constraints}. */
    List<String> uses() {
        List<String> named = constraints();
        return Stream.concat(
                        claims.stream().flatMap(claim -> claim.uses.stream()),
                        refutations().flatMap(lemma -> lemma.uses().stream()))
                .filter(name -> !named.contains(name))
                .distinct()
                .toList();
    }

    private Stream<ProofTree> refutations() {
        return claims.stream().flatMap(claim -> Stream.ofNullable(claim.refutation));
    }

    /** One for each line and lemma, unless there is only one line. */
    List<Evidence.Branch> branches() {
        return isOneLine() ? List.of() : lines().stream().map(this::branch).toList();
    }

    /** All of it, as a branch of something larger. */
    Evidence.Branch asBranch(String text, List<Candidate> ruledOut) {
        return new Evidence.Branch(text, ruledOut, evidence(assumed, claims, List.of()));
    }

    private Evidence.Branch branch(Line line) {
        ProofTree lemma = line.claims.get(0).refutation;
        if (lemma == null) {
            return new Evidence.Branch(
                    line.phrase().toString(), List.of(), evidence(assumed, line.claims, line.premises));
        }
        List<Claim> premises = lemma.lines().stream()
                .flatMap(inner -> inner.premises.stream())
                .filter(claims::contains)
                .toList();
        return new Evidence.Branch(line.phrase().toString(), lemma.assumed, evidence(assumed, lemma.claims, premises));
    }

    private static Evidence evidence(List<Candidate> assumed, List<Claim> claims, List<Claim> premises) {
        ProofTree part = new ProofTree(List.of(), claims);
        ProofTree known = new ProofTree(List.of(), premises);
        List<Candidate> earlier = Stream.concat(known.placed().stream(), known.lemmas().stream())
                .filter(candidate -> !part.placed().contains(candidate))
                .toList();
        List<Candidate> own = Stream.concat(part.placed().stream(), Argument.endsOf(part.links()).stream())
                .filter(candidate -> !assumed.contains(candidate) && !earlier.contains(candidate))
                .toList();
        return new Evidence(
                part.constraints().stream()
                        .map(name -> new Evidence.HouseRole(name, "branch"))
                        .toList(),
                Stream.of(inRole(assumed, "assumed"), inRole(own, "branch"), inRole(earlier, "found earlier"))
                        .flatMap(role -> role)
                        .toList(),
                part.links());
    }

    private static Stream<Evidence.CandidateRole> inRole(List<Candidate> candidates, String role) {
        return candidates.stream().distinct().map(candidate -> new Evidence.CandidateRole(candidate, role));
    }

    private List<Line> lines() {
        if (lines == null) {
            lines = layOut();
        }
        return lines;
    }

    private List<Line> layOut() {
        List<Line> all = new ArrayList<>();
        Claim before = null;
        for (Claim claim : claims.stream().filter(each -> !each.isHidden()).toList()) {
            List<Claim> premises = claim.premises();
            List<Claim> named = new ArrayList<>(premises);
            boolean follows = named.remove(before);
            if (!follows || (before != null && before.refutation != null)) {
                all.add(new Line(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
            }
            Line line = all.get(all.size() - 1);
            Message clause = follows ? Notation.then(claim.given(named)) : claim.given(named);
            line.clauses.add(
                    claim.refutation == null
                            ? clause
                            : claim.refutation.after(Message.of("{}, for if it were", clause)));
            line.claims.add(claim);
            line.premises.addAll(premises);
            before = claim;
        }
        return all;
    }

    private boolean isOneLine() {
        return lines().size() <= 1 && refutations().findAny().isEmpty();
    }

    /** What is supposed, and then its consequences. */
    private Message after(Message supposition) {
        if (!isOneLine()) {
            return Message.of(
                    "{}:{}",
                    supposition,
                    Joint.LINES.of(lines().stream().map(Line::phrase).toList()));
        }
        return lines().isEmpty()
                ? supposition
                : Message.of("{}, {}", supposition, Notation.then(lines().get(0).phrase()));
    }

    /** "r1c1 is 5, then r2c3 is 4, then…"; or "r1c1 is 5:" and the lines below it. */
    Message phrase() {
        return after(Notation.all(assumed.stream()
                .map(candidate -> Notation.holds(List.of(candidate)))
                .toList()));
    }

    @Override
    public String toString() {
        return phrase().toString();
    }
}
