package org.pencilmark.puzzle;

import java.util.List;
import java.util.Optional;

/**
 * What a step rests on: enough to draw its pattern. A role, such as "base" or "pivot", is the rule's own word.
 *
 * @param branches if the step's sentence is a tree, its branches and lemmas in order, to draw one at a time
 * @param proof if the step refutes one assumption, a proof that singles can check
 */
public record Evidence(
        List<HouseRole> houses,
        List<CandidateRole> candidates,
        List<Link> links,
        List<Branch> branches,
        Optional<Proof> proof) {
    /** The role of a house or a clue that a step needs, but that is not where to look for it. */
    public static final String USES = "uses";

    /** Among the houses, the name that stands for the assumption that the puzzle has one solution. */
    public static final String ONE_SOLUTION = "the puzzle has one solution";

    public Evidence {
        houses = List.copyOf(houses);
        candidates = List.copyOf(candidates);
        links = List.copyOf(links);
        branches = List.copyOf(branches);
    }

    /** With no branches and no proof. */
    public Evidence(List<HouseRole> houses, List<CandidateRole> candidates, List<Link> links) {
        this(houses, candidates, links, List.of(), Optional.empty());
    }

    /**
     * A part of a tree.
     *
     * @param text its lines of the step's sentence
     * @param ruledOut what it shows to be false under the step's assumption, if anything
     */
    public record Branch(String text, List<Candidate> ruledOut, Evidence evidence) {
        public Branch {
            ruledOut = List.copyOf(ruledOut);
        }
    }

    /** A house, named as in "row 2", and its part in the pattern. */
    public record HouseRole(String name, String role) {}

    /** A candidate, or the digit of a filled cell, and its part in the pattern. */
    public record CandidateRole(Candidate candidate, String role) {}

    /** Two groups of candidates: if strong, at least one of them holds a true candidate; if weak, at most one does. */
    public record Link(List<Candidate> from, List<Candidate> to, boolean strong) {
        public Link {
            from = List.copyOf(from);
            to = List.copyOf(to);
        }
    }
}
