package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.List;
import org.pencilmark.puzzle.Kind;

/** The neighbouring cells of a line from one place to another. */
public record Stretch(Line line, int first, int last) {
    public int length() {
        return last - first + 1;
    }

    public Cells cells() {
        return line.span(first, last);
    }

    /** The cell before it and the cell after it, where the line has them. */
    public Cells ends() {
        return line.span(first - 1, first - 1).plus(line.span(last + 1, last + 1));
    }

    /** The longest stretch round it with no cell crossed out. */
    public Stretch room() {
        int from = first;
        int to = last;
        while (line.digitAt(from - 1) != Kind.CROSSED) {
            from--;
        }
        while (line.digitAt(to + 1) != Kind.CROSSED) {
            to++;
        }
        return new Stretch(line, from, to);
    }

    /** The length of the shortest run that {@linkplain Run#covers covers} it, or 0 if none does. */
    public int shortest() {
        int shortest = 0;
        for (Run run : line.runsNear(first, last)) {
            shortest = run.covers(this) && (shortest == 0 || run.length() < shortest) ? run.length() : shortest;
        }
        return shortest;
    }

    /** The length of the longest such run, or 0. */
    public int longest() {
        int longest = 0;
        for (Run run : line.runsNear(first, last)) {
            longest = run.covers(this) ? Math.max(longest, run.length()) : longest;
        }
        return longest;
    }

    /** The runs that {@linkplain Run#fitsIn fit in} it. */
    public List<Run> fitting() {
        List<Run> fitting = new ArrayList<>(line.runsNear(first, last));
        fitting.removeIf(run -> !run.fitsIn(this));
        return fitting;
    }

    /** Such as "r2c3 to r2c6". */
    @Override
    public String toString() {
        return FactPhrases.of(this).toString();
    }
}
