package org.pencilmark.replay;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Layout;
import org.pencilmark.constraint.Area;
import org.pencilmark.constraint.CombinedSum;
import org.pencilmark.constraint.Constraint;

/** Finds the houses and constraints of a layout by the names that evidence has for them. Not thread-safe. */
final class NamedParts {
    private final Layout layout;
    private final Map<String, Area> houses = new HashMap<>();
    private final Map<String, List<Constraint>> constraints = new HashMap<>();

    /** A part of the grid may go by its place alone: "h2v3" for "the dot h2v3". */
    private final Map<String, List<Constraint>> byLastWord = new HashMap<>();

    private final IdentityHashMap<Constraint, ConstraintItems> items = new IdentityHashMap<>();
    private @Nullable Map<String, CombinedSum> combinedSums;

    /** Some of a puzzle's houses and constraints, and sums that are said to follow from them. */
    record Selection(List<Area> houses, List<Constraint> constraints, List<CombinedSum> sums) {}

    NamedParts(Layout layout) {
        this.layout = layout;
        layout.model().houses().forEach(house -> houses.put(house.name(), house));
        for (Constraint constraint : layout.constraints()) {
            String name = constraint.name();
            listAt(constraints, name).add(constraint);
            listAt(byLastWord, name.substring(name.lastIndexOf(' ') + 1)).add(constraint);
        }
        layout.clues().forEach(clue -> listAt(constraints, clue.name()).addAll(clue.constraints()));
    }

    /** A name that the puzzle does not have selects nothing. */
    Selection select(Collection<String> names) {
        List<Area> areas = new ArrayList<>();
        List<Constraint> found = new ArrayList<>();
        List<CombinedSum> sums = new ArrayList<>();
        for (String name : names) {
            if (houses.containsKey(name)) {
                areas.add(houses.get(name));
            } else if (constraints.containsKey(name)) {
                found.addAll(constraints.get(name));
            } else if (byLastWord.containsKey(name)) {
                found.addAll(byLastWord.get(name));
            } else if (combinedSums().containsKey(name)) {
                sums.add(combinedSums().get(name));
            }
        }
        return new Selection(areas, found.stream().distinct().toList(), sums);
    }

    Selection all() {
        return new Selection(layout.model().houses(), layout.constraints(), List.of());
    }

    /** Kept, since many steps name the same line or clue. */
    ConstraintItems itemsOf(Constraint constraint) {
        return items.computeIfAbsent(constraint, key -> new ConstraintItems(key, layout.numbering()));
    }

    private Map<String, CombinedSum> combinedSums() {
        if (combinedSums == null) {
            combinedSums = new HashMap<>();
            for (CombinedSum sum : layout.model().combinedSums()) {
                combinedSums.put(sum.name(layout.shape()), sum);
            }
        }
        return combinedSums;
    }

    private static List<Constraint> listAt(Map<String, List<Constraint>> lists, String name) {
        return lists.computeIfAbsent(name, key -> new ArrayList<>());
    }
}
