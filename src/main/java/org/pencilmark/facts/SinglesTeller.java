package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.infer.Derivation;
import org.pencilmark.infer.Inference;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.wording.Notation;

/** Puts a derivation by singles into words and links. */
final class SinglesTeller {
    /** The choices that it has told of. */
    final Set<Object> used = new LinkedHashSet<>();

    private final Grid grid;
    private final List<?> choices;

    /** The latest claim that each candidate is true, or is a lemma. */
    private final Map<Integer, Claim> claims = new HashMap<>();

    /** Each choice is a cell, a strong link, some guardians, or else named as the places of something are. */
    SinglesTeller(Grid grid, List<?> choices) {
        this.grid = grid;
        this.choices = choices;
    }

    ProofTree tell(Derivation derivation) {
        derivation.assumed().forEach(claims::remove);
        List<Claim> told = new ArrayList<>();
        for (Inference inference : derivation.inferences()) {
            if (inference instanceof Inference.Lemma lemma) {
                told.add(tell(lemma.refutation()).asLemma());
                claims.put(lemma.refutation().assumed().get(0), told.get(told.size() - 1));
            } else {
                told.add(claim((Inference.ByChoice) inference));
            }
        }
        return new ProofTree(
                derivation.assumed().stream().map(grid.numbering::candidate).toList(), told);
    }

    private Claim claim(Inference.ByChoice single) {
        List<Candidate> others = candidates(single.ruledOut());
        List<Claim> premises = Arrays.stream(single.causes())
                .mapToObj(claims::get)
                .filter(Objects::nonNull)
                .toList();
        Claim claim;
        if (single.choice() == Inference.NONE) {
            claim = new Claim(Notation.fails(others), null, () -> premises);
        } else if (single.taken() == Inference.NONE) {
            claim = new Claim(emptied(use(single.choice()), others), null, () -> premises);
        } else {
            claim = new Claim(
                    Notation.holds(candidates(single.taken())),
                    why(use(single.choice()), single.taken()),
                    () -> premises);
            claim.placed.addAll(candidates(single.taken()));
            claims.put(single.taken(), claim);
        }
        addLinks(single, others, claim);
        return claim;
    }

    /** An emptied choice is drawn as if it took its last candidate, which is ruled out too. */
    private void addLinks(Inference.ByChoice single, List<Candidate> others, Claim claim) {
        for (int i = 0; i < others.size(); i++) {
            if (single.causes()[i] != single.ruledOut()[i]) {
                claim.links.add(new Evidence.Link(candidates(single.causes()[i]), List.of(others.get(i)), false));
            }
        }
        List<Candidate> all = new ArrayList<>(others);
        all.sort(null);
        all.addAll(claim.placed);
        if (all.size() > 1) {
            claim.links.add(new Evidence.Link(all.subList(0, all.size() - 1), List.of(all.get(all.size() - 1)), true));
        }
    }

    private Object use(int choice) {
        used.add(choices.get(choice));
        return choices.get(choice);
    }

    /** That a cell takes its last candidate goes without saying. */
    private @Nullable Message why(Object choice, int taken) {
        if (choice instanceof Guardians) {
            return Message.of("last guardian");
        }
        if (choice instanceof StrongLink) {
            return Message.of("by {}", choice);
        }
        return choice instanceof Cell ? null : onlyPlace(choice, grid.numbering.digit(taken));
    }

    /** The digit of "7 in row 2" has just been said. */
    private static Message onlyPlace(Object choice, int digit) {
        if (choice instanceof Places places) {
            return Message.of("only place in {}", FactPhrases.of(places.house()));
        }
        String name = choice.toString();
        String start = digit + " in ";
        return name.startsWith(start)
                ? Message.of("only place in {}", name.substring(start.length()))
                : Message.of("only place for {}", name);
    }

    private static Message emptied(Object choice, List<Candidate> members) {
        if (choice instanceof Guardians || choice instanceof StrongLink) {
            return Message.of(
                    "none of {} is left",
                    FactPhrases.all(members.stream().sorted().toList()));
        }
        return Message.of(
                choice instanceof Cell ? "no candidate is left for {}" : "no place is left for {}",
                FactPhrases.of(choice));
    }

    private List<Candidate> candidates(int... numbers) {
        return Arrays.stream(numbers).mapToObj(grid.numbering::candidate).toList();
    }
}
