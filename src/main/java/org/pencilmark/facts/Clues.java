package org.pencilmark.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.puzzle.Words;

/** Some of a puzzle's clues, taken together. */
public final class Clues implements Shown {
    private final Grid grid;
    private final List<Clue> members;
    private @Nullable Integer total;

    Clues(Grid grid, List<Clue> members) {
        this.grid = grid;
        this.members = members;
    }

    /** Those that lie wholly in the area. */
    public Clues within(Cells area) {
        return new Clues(
                grid, members.stream().filter(clue -> clue.cells().within(area)).toList());
    }

    /** Those that have a cell in the area. */
    public Clues touching(Cells area) {
        return new Clues(
                grid,
                members.stream().filter(clue -> clue.cells().intersects(area)).toList());
    }

    public Cells cells() {
        return members.stream().map(Clue::cells).reduce(new Cells(grid, Bits.NONE), Cells::plus);
    }

    /** The sum of their values. */
    public int total() {
        if (total == null) {
            total = members.stream().mapToInt(Clue::value).sum();
        }
        return total;
    }

    /** Whether no two of them share a cell. */
    public boolean isDisjoint() {
        return cells().size()
                == members.stream().mapToInt(clue -> clue.cells().size()).sum();
    }

    List<String> constraintNames() {
        return members.stream().flatMap(clue -> clue.constraintNames().stream()).toList();
    }

    @Override
    public String toString() {
        return Words.and(members);
    }
}
