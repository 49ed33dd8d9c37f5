package org.pencilmark.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** The lines of a puzzle that is yet to be read. The row of a {@link FormatException} or a warning is a place among them. */
public record Passage(Kind kind, List<TextLine> lines, Reading reading) {
    /** Makes the puzzle, or throws a {@link FormatException}. It is not called if a line has a defect. */
    public interface Reading {
        Puzzle read(Warnings warnings);
    }

    /** Lines that hold no puzzle, for this cause. */
    public static Passage refused(Kind kind, List<TextLine> lines, String cause) {
        return new Passage(kind, lines, warnings -> {
            throw new FormatException(cause);
        });
    }

    public TextLine last() {
        return lines.get(lines.size() - 1);
    }

    /** The puzzle or the error. The entry's source is the line {@code first}. */
    Entry toEntry(String name, int first) {
        String source = name + ":" + first;
        Function<Integer, String> place =
                row -> name + ":" + lines.get(Math.min(row, lines.size() - 1)).number() + ": ";
        try {
            for (int row = 0; row < lines.size(); row++) {
                String defect = lines.get(row).defect();
                if (defect != null) {
                    return new Entry.Invalid(source, place.apply(row) + defect, kind);
                }
            }
            List<String> warnings = new ArrayList<>();
            Puzzle puzzle = reading.read((warning, row) -> warnings.add(place.apply(row) + "warning: " + warning));
            return new Entry.Valid(source, puzzle, warnings);
        } catch (FormatException | PencilmarkException e) {
            int row = e instanceof FormatException located ? located.row() : 0;
            String error = IntStream.range(0, lines.size())
                    .filter(each ->
                            lines.get(each).isGarbled() && !lines.get(each).isComment())
                    .mapToObj(each -> place.apply(each) + TextInput.NOT_UTF_8)
                    .findFirst()
                    .orElse(place.apply(row) + e.getMessage());
            return new Entry.Invalid(source, error, kind);
        }
    }
}
