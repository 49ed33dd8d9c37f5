package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.board.Board;
import org.pencilmark.constraint.Area;
import org.pencilmark.constraint.Numbering;
import org.pencilmark.cover.Cover;
import org.pencilmark.infer.Choices;
import org.pencilmark.infer.Supposed;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Proof;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Words;
import org.pencilmark.replay.NamedParts.Selection;
import org.pencilmark.wording.Notation;

/** Whether one step follows from the position and its evidence. An instance is asked once. */
final class StepCheck {
    private static final int MOST_CONFLICTS = 200_000;

    private final Board board;
    private final Numbering numbering;
    private final NamedParts names;
    private final Step step;
    private final Set<String> named = new LinkedHashSet<>();
    private final Set<Candidate> shown = new LinkedHashSet<>();

    /** Sets of which one candidate is said to be true: the strong links, and a proof's relations. */
    private final Set<List<Candidate>> strong = new LinkedHashSet<>();

    private final Set<Evidence.Link> weak = new LinkedHashSet<>();
    private boolean assumesUniqueness;

    StepCheck(Board board, NamedParts names, Step step) {
        this.board = board;
        this.names = names;
        this.step = step;
        numbering = board.numbering();
        collect(step.evidence());
        step.evidence().proof().ifPresent(proof -> strong.addAll(proof.relations()));
        strong.forEach(shown::addAll);
    }

    private void collect(Evidence evidence) {
        evidence.houses().forEach(house -> named.add(house.name()));
        evidence.candidates().forEach(each -> shown.add(each.candidate()));
        for (Evidence.Link link : evidence.links()) {
            List<Candidate> ends =
                    Stream.concat(link.from().stream(), link.to().stream()).toList();
            shown.addAll(ends);
            if (link.strong()) {
                strong.add(ends);
            } else {
                weak.add(link);
            }
        }
        evidence.branches().forEach(branch -> collect(branch.evidence()));
    }

    /** Why the step does not follow from its evidence; empty if it does. */
    Optional<String> objection() {
        return objection(names.select(named), "its evidence");
    }

    /** The same, with all of the puzzle's constraints for evidence. */
    Optional<String> objectionFromWholePuzzle() {
        return objection(names.all(), "the puzzle");
    }

    /** Whether the step, which had no objection, holds only if the puzzle has one solution. */
    boolean assumesUniqueness() {
        return assumesUniqueness || named.contains(Evidence.ONE_SOLUTION);
    }

    private Optional<String> objection(Selection selection, String source) {
        return misfit().or(() -> {
            Premises premises = new Premises(
                    board,
                    names,
                    selection,
                    set(shown.stream()),
                    numbers(effects().toList()),
                    MOST_CONFLICTS);
            Optional<String> objection = falseLink(premises)
                    .or(() -> step.evidence().proof().flatMap(this::faultOfProof))
                    .or(() ->
                            unproved(premises).map(effect -> "it does not follow from " + source + " that " + effect));
            assumesUniqueness = premises.assumeUniqueness();
            return objection;
        });
    }

    private Stream<Candidate> effects() {
        return Stream.concat(step.place().stream(), step.remove().stream());
    }

    /** What the step says of the position must be so. */
    private Optional<String> misfit() {
        if (effects().findAny().isEmpty()) {
            return Optional.of("it places nothing and removes nothing");
        }
        Stream<Candidate> assumed = step.evidence().proof().stream()
                .flatMap(proof -> Stream.concat(Stream.of(proof.assume()), proof.lemmas().stream()));
        return Stream.concat(
                        Stream.concat(effects(), assumed).filter(candidate -> !isOpen(candidate)),
                        shown.stream().filter(candidate -> !isOpen(candidate) && !isPlaced(candidate)))
                .findFirst()
                .map(absent -> "it names " + absent + ", which is no candidate at that point");
    }

    private Optional<String> falseLink(Premises premises) {
        for (Evidence.Link link : weak) {
            for (Candidate one : link.from()) {
                for (Candidate other : link.to()) {
                    if (!areRivals(one, other) && !premises.exclude(literals(premises, List.of(one, other)))) {
                        return Optional.of("nothing in its evidence keeps " + one + " and " + other + " apart");
                    }
                }
            }
        }
        for (List<Candidate> ends : strong) {
            if (Premises.choicesWithin(board, set(ends.stream())).isEmpty()) {
                if (!isNeededByAHouse(ends) && !premises.excludeIfUnique(denials(premises, ends))) {
                    return Optional.of("nothing in its evidence makes one of " + Words.and(ends) + " true");
                }
                premises.part.clauses.atLeastOne(literals(premises, ends));
            }
        }
        return Optional.empty();
    }

    /** A link that lies within a house, as that of an almost locked set does, may rest on the house without naming it. */
    private boolean isNeededByAHouse(List<Candidate> ends) {
        int[] numbers = numbers(ends);
        for (Area house : board.layout().model().houses()) {
            if (Arrays.stream(numbers).allMatch(end -> Arrays.binarySearch(house.cells(), numbering.cell(end)) >= 0)) {
                Selection alone = new Selection(List.of(house), List.of(), List.of());
                Premises premises = new Premises(board, names, alone, new BitSet(), numbers, MOST_CONFLICTS);
                if (premises.exclude(denials(premises, ends))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The search vouches for the effect. This vouches for the recipe, so that a reader who follows it gets there. */
    private Optional<String> faultOfProof(Proof proof) {
        List<int[]> relations = new ArrayList<>();
        proof.relations().stream()
                .filter(relation -> relation.stream().noneMatch(this::isPlaced))
                .forEach(relation ->
                        relations.add(set(relation.stream()).stream().toArray()));
        Supposed state = new Supposed(new Choices(board, relations))
                .assuming(numbering.of(proof.assume()))
                .settled();
        for (Candidate lemma : proof.lemmas()) {
            int number = numbering.of(lemma);
            state = state.without(new int[] {number});
            if (!state.hasFailed() && Arrays.stream(state.ruledOut()).noneMatch(gone -> gone == number)) {
                return Optional.of("in its proof, singles do not refute the lemma " + lemma);
            }
        }
        return state.hasFailed()
                ? Optional.empty()
                : Optional.of("in its proof, singles do not refute " + proof.assume());
    }

    private Optional<String> unproved(Premises premises) {
        for (Candidate placed : step.place()) {
            if (!premises.excludeIfUnique(denials(premises, List.of(placed)))) {
                return Optional.of(Notation.holds(List.of(placed)).toString());
            }
        }
        return step.remove().stream()
                .filter(gone -> !premises.excludeIfUnique(literals(premises, List.of(gone))))
                .findFirst()
                .map(gone -> Notation.fails(List.of(gone)).toString());
    }

    private boolean areRivals(Candidate one, Candidate other) {
        Cover core = board.layout().model().core();
        int[] items = core.itemsOf(numbering.of(other));
        return !one.equals(other)
                && Arrays.stream(core.itemsOf(numbering.of(one)))
                        .anyMatch(item -> Arrays.stream(items).anyMatch(same -> same == item));
    }

    private boolean isOpen(Candidate candidate) {
        return isInGrid(candidate) && board.isCandidate(numbering.of(candidate));
    }

    private boolean isPlaced(Candidate candidate) {
        return isInGrid(candidate) && board.digit(numbering.cell(numbering.of(candidate))) == candidate.digit();
    }

    private boolean isInGrid(Candidate candidate) {
        return board.shape().has(candidate.row(), candidate.column())
                && candidate.digit() >= 1
                && candidate.digit() <= numbering.digits();
    }

    private int[] literals(Premises premises, List<Candidate> candidates) {
        return premises.part.literals(numbers(candidates));
    }

    private int[] denials(Premises premises, List<Candidate> candidates) {
        return Arrays.stream(literals(premises, candidates))
                .map(literal -> -literal)
                .toArray();
    }

    private int[] numbers(List<Candidate> candidates) {
        return candidates.stream().mapToInt(numbering::of).toArray();
    }

    private BitSet set(Stream<Candidate> candidates) {
        return candidates.mapToInt(numbering::of).collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
