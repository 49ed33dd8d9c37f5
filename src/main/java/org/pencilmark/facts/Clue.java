package org.pencilmark.facts;

import java.util.List;
import org.pencilmark.board.ClueConstraints;
import org.pencilmark.puzzle.Internal;
import org.pencilmark.puzzle.Puzzle;

/** A fact: a clue other than a digit, such as a cage and its sum. Its meaning is given by a constraint rule. */
public final class Clue implements Markable, Shown {
    final Puzzle.ExtraClue clue;
    private final Sequence line;
    private final Cells cells;

    /** The puzzle is at fault, and not the rule that says so. */
    @Internal
    public static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Malformed(String message) {
            super(message);
        }
    }

    Clue(Grid grid, Puzzle.ExtraClue clue) {
        this.clue = clue;
        line = sequence(grid, clue.cells());
        cells = line.cells();
    }

    private static Sequence sequence(Grid grid, List<Integer> cells) {
        return new Sequence(grid, cells.stream().mapToInt(cell -> cell).toArray());
    }

    /** The kind of clue, such as "cage". */
    public String name() {
        return clue.name();
    }

    /** Its first value, or 0. */
    public int value() {
        return clue.value();
    }

    /** Its values in order. A lone 0 counts as none. */
    public List<Integer> values() {
        return clue.values();
    }

    /** Its first value; or, if it has none, the usual one. */
    public int valueOr(int usual) {
        return clue.values().isEmpty() ? usual : clue.value();
    }

    public Cells cells() {
        return cells;
    }

    /** The cells at some positions of the clue's own order, counted from 1, with both ends included. */
    public Cells cells(int first, int last) {
        return line.part(first, last).cells();
    }

    /** All its cells in its own order, one group after another. */
    public Sequence line() {
        return line;
    }

    /** Most clues have one. */
    public List<Sequence> groups() {
        return clue.groups().stream().map(group -> sequence(line.grid, group)).toList();
    }

    /** Whether it has two groups or more, with as many cells each. */
    public boolean hasEqualGroups() {
        return clue.groups().size() > 1
                && clue.groups().stream().map(List::size).distinct().count() == 1;
    }

    /** Its place among the puzzle's clues of its name, from 1. */
    public int ordinal() {
        List<Clue> all = line.grid.clues;
        return 1
                + (int) all.subList(0, all.indexOf(this)).stream()
                        .filter(other -> other.name().equals(name()))
                        .count();
    }

    /** Its name for a sentence, with where it is: "the thermometer from r1c1 to r1c5", or "the 12 sandwich in row 3". */
    public String called(Object noun) {
        return "the " + noun + place();
    }

    /** Refuses the puzzle unless the test is true. The words say what is lacking, such as "two cells". */
    public void needs(boolean test, String what) {
        if (!test) {
            throw new Malformed(this + " needs " + what);
        }
    }

    /** What evidence calls the constraints that rules made of it. There are none if it only makes houses or rivals. */
    List<String> constraintNames() {
        return line.grid.layout.clues().stream()
                .filter(made -> clue.equals(made.clue()))
                .map(ClueConstraints::name)
                .toList();
    }

    private String place() {
        if (line.isEmpty()) {
            return "";
        }
        Cell first = line.first();
        Cell last = line.last();
        boolean whole = line.size() == line.grid.side() && cells.size() == line.size();
        if (whole && line.each().stream().allMatch(cell -> cell.row() == first.row())) {
            return " in row " + first.row() + (first.follows(last) ? " from the right" : "");
        } else if (whole && line.each().stream().allMatch(cell -> cell.column() == first.column())) {
            return " in column " + first.column() + (first.follows(last) ? " from below" : "");
        } else if (line.size() == 2) {
            return " on " + line;
        }
        return first != last && isUnbroken() ? " from " + first + " to " + last : " at " + first;
    }

    /** Whether each cell touches the next. */
    private boolean isUnbroken() {
        return line.windows(2).stream()
                .allMatch(pair -> Math.abs(pair.first().row() - pair.last().row()) <= 1
                        && Math.abs(pair.first().column() - pair.last().column()) <= 1);
    }

    /** Such as "the cage at r1c1". */
    @Override
    public String toString() {
        return at(line.indexes);
    }

    /** Its name, by the first of some of its cells in reading order. */
    String at(int[] some) {
        return "the " + name().replace('-', ' ')
                + (some.length == 0 ? "" : " at " + line.grid.cellsAt(some).first());
    }
}
