package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Proof;

/** What a deduction shows. Most deductions are never applied, so it becomes {@link Evidence} only on demand. */
final class PendingEvidence {
    private record Item(String role, Shown thing) {}

    private record Link(Candidates from, Candidates to, boolean strong) {}

    private final List<Item> shown = new ArrayList<>(2);
    private final List<Link> links = new ArrayList<>(0);

    private @Nullable List<Reason> reasons;

    void show(String role, Shown thing) {
        reasons = null;
        shown.add(new Item(role, thing));
    }

    void link(Candidates from, Candidates to, boolean strong) {
        links.add(new Link(from, to, strong));
    }

    boolean isEmpty() {
        return shown.isEmpty() && links.isEmpty();
    }

    Evidence toEvidence() {
        return toEvidence(List.of());
    }

    /** With the clues that its links come from. */
    Evidence toEvidence(List<Requirement> linking) {
        List<Evidence.HouseRole> houses = new ArrayList<>();
        List<Evidence.CandidateRole> candidates = new ArrayList<>();
        List<Evidence.Link> allLinks = new ArrayList<>(0);
        links.forEach(link -> allLinks.add(new Evidence.Link(link.from.each(), link.to.each(), link.strong)));
        List<Evidence.Branch> branches = new ArrayList<>(0);
        Optional<Proof> proof = Optional.empty();
        List<Item> items = new ArrayList<>(shown);
        reasons().forEach(reason -> items.addAll(reason.evidence.shown));
        for (Item item : shown) {
            if (item.thing instanceof Guardians guardians) {
                items.addAll(guardians.reason.evidence.shown);
            }
        }
        for (Item item : items) {
            Consumer<Candidate> add = candidate -> candidates.add(new Evidence.CandidateRole(candidate, item.role));
            constraintNames(item.thing).forEach(name -> houses.add(new Evidence.HouseRole(name, item.role)));
            if (item.thing instanceof Places places) {
                places.candidates().each().forEach(add);
            } else if (item.thing instanceof Candidates all) {
                all.remaining().each().forEach(add);
            } else if (item.thing instanceof Guardians guardians) {
                guardians.candidates().each().forEach(add);
            } else if (item.thing instanceof Cell cell) {
                contents(cell).forEach(add);
            } else if (item.thing instanceof Cells all) {
                all.each().forEach(cell -> contents(cell).forEach(add));
            } else if (item.thing instanceof Argument argument) {
                argument.constraints().forEach(name -> houses.add(new Evidence.HouseRole(name, item.role)));
                argument.uses().forEach(name -> houses.add(new Evidence.HouseRole(name, Evidence.USES)));
                argument.shown().forEach(add);
                allLinks.addAll(argument.links());
                branches.addAll(argument.branches());
                proof = proof.or(argument::proof);
            }
        }
        linking.forEach(clue -> houses.add(new Evidence.HouseRole(clue.toString(), "link")));
        return new Evidence(houses, candidates, distinct(allLinks), branches, proof);
    }

    /** What the evidence calls a house, a clue or the like; nothing for cells and candidates. */
    private static List<String> constraintNames(Shown thing) {
        if (thing instanceof House || thing instanceof Unique) {
            return List.of(thing.toString());
        } else if (thing instanceof Houses all) {
            return all.each().stream().map(House::toString).toList();
        } else if (thing instanceof Part part) {
            return List.of(part.label());
        } else if (thing instanceof Requirement requirement) {
            return requirement.source.clues();
        } else if (thing instanceof Clue clue) {
            return clue.constraintNames();
        }
        return thing instanceof Clues all ? all.constraintNames() : List.of();
    }

    /** What the sentence must add about where the links come from. */
    List<Message> asides(List<Requirement> linking) {
        List<Message> asides = new ArrayList<>(0);
        if (!linking.isEmpty()) {
            asides.add(Message.of("linked through {}", FactPhrases.all(linking)));
        }
        reasons().forEach(reason -> asides.add(reason.message()));
        return asides;
    }

    /** The reasons of all that is shown, each once. A reason may itself show a chain that has some. */
    private List<Reason> reasons() {
        if (reasons == null) {
            reasons = new ArrayList<>(0);
            for (Item item : shown) {
                if (item.thing instanceof Argument argument) {
                    for (Reason reason : argument.reasons()) {
                        reasons.add(reason);
                        reasons.addAll(reason.evidence.reasons());
                    }
                }
            }
            reasons = distinct(reasons);
        }
        return reasons;
    }

    /** The clues that the links come from. */
    List<Requirement> cluesBehind(Grid grid, List<Candidate> removed) {
        if (grid.layout.clues().isEmpty()) {
            return List.of();
        }
        List<Candidates> ends = shown.stream()
                .flatMap(item ->
                        item.thing instanceof Argument argument ? argument.linkedToTargets().stream() : Stream.empty())
                .toList();
        return new ClueLinks(grid).behind(toEvidence().links(), ends, removed);
    }

    private static <T> List<T> distinct(List<T> all) {
        return all.isEmpty() ? List.of() : List.copyOf(new LinkedHashSet<>(all));
    }

    private static List<Candidate> contents(Cell cell) {
        return cell.isOpen()
                ? cell.candidates().each()
                : List.of(cell.grid.layout.shape().candidate(cell.index, cell.digit()));
    }
}
