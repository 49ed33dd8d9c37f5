package org.pencilmark.puzzle;

import java.util.List;

/** What a step rests on: enough to draw its pattern. A role, such as "base" or "pivot", is the rule's own word. */
public record Evidence(List<HouseRole> houses, List<CandidateRole> candidates, List<Link> links) {
    public Evidence {
        houses = List.copyOf(houses);
        candidates = List.copyOf(candidates);
        links = List.copyOf(links);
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
