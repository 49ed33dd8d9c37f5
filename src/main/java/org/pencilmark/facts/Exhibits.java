package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;

/** What a deduction shows. Most deductions are never applied, so it becomes {@link Evidence} only on demand. */
final class Exhibits {
    private record Exhibit(String role, Shown thing) {}

    private final List<Exhibit> shown = new ArrayList<>(2);
    private final List<Evidence.Link> links = new ArrayList<>(0);

    void show(String role, Shown thing) {
        shown.add(new Exhibit(role, thing));
    }

    void link(Candidates from, Candidates to, boolean strong) {
        links.add(new Evidence.Link(from.each(), to.each(), strong));
    }

    boolean isEmpty() {
        return shown.isEmpty() && links.isEmpty();
    }

    Evidence toEvidence() {
        List<Evidence.HouseRole> houses = new ArrayList<>();
        List<Evidence.CandidateRole> candidates = new ArrayList<>();
        Set<Evidence.Link> allLinks = new LinkedHashSet<>(links);
        for (Exhibit exhibit : shown) {
            Consumer<House> addHouse = house -> houses.add(new Evidence.HouseRole(house.toString(), exhibit.role));
            Consumer<Candidate> add = candidate -> candidates.add(new Evidence.CandidateRole(candidate, exhibit.role));
            if (exhibit.thing instanceof House house) {
                addHouse.accept(house);
            } else if (exhibit.thing instanceof Part part) {
                houses.add(new Evidence.HouseRole(part.label(), exhibit.role));
            } else if (exhibit.thing instanceof Houses all) {
                all.each().forEach(addHouse);
            } else if (exhibit.thing instanceof Places places) {
                places.candidates().each().forEach(add);
            } else if (exhibit.thing instanceof Candidates all) {
                all.remaining().each().forEach(add);
            } else if (exhibit.thing instanceof Cell cell) {
                contents(cell).forEach(add);
            } else if (exhibit.thing instanceof Cells all) {
                all.each().forEach(cell -> contents(cell).forEach(add));
            } else if (exhibit.thing instanceof Argument argument) {
                argument.shown().forEach(add);
                allLinks.addAll(argument.links());
            }
        }
        return new Evidence(houses, candidates, List.copyOf(allLinks));
    }

    private static List<Candidate> contents(Cell cell) {
        return cell.isOpen()
                ? cell.candidates().each()
                : List.of(cell.grid.layout.shape().candidate(cell.index, cell.digit()));
    }
}
