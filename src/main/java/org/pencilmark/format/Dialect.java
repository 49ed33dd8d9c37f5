package org.pencilmark.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/**
 * How a kind other than Sudoku is typed and drawn. Its text starts with a line that names the kind, and ends where a line
 * no longer belongs to it. A {@link Misread}'s row is a place in the given lines.
 */
sealed interface Dialect permits NonogramText, SlitherlinkText, QueensText, GraphText {
    static Optional<Dialect> of(Kind kind) {
        return Optional.ofNullable(
                switch (kind) {
                    case SUDOKU -> null;
                    case NONOGRAM -> new NonogramText();
                    case SLITHERLINK -> new SlitherlinkText();
                    case QUEENS -> new QueensText();
                    case COLOURING -> new GraphText();
                });
    }

    /** The kind whose text starts with this line: its name, and perhaps a size. */
    static Optional<Kind> headedBy(String line) {
        String word = line.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("(\\s+\\d+)?$", "")
                .replace("coloring", "colouring");
        return Stream.of(Kind.values())
                .filter(kind -> kind != Kind.SUDOKU && Words.spelling(kind).equals(word))
                .findFirst();
    }

    /** The size on a first line. */
    static int size(String head, String example) {
        if (!head.matches("\\w+\\s+\\d{1,9}")) {
            throw new Misread("the size is missing; write as in: " + example);
        }
        return Integer.parseInt(head.replaceAll("\\D", ""));
    }

    /** The lines are stripped, and the first is the one that names the kind. */
    Puzzle read(List<String> lines, Expected expected);

    /** What {@link #read} reads, with nothing lost. */
    String write(Puzzle position);

    /** For the eye. With {@code marks}, it shows what is still possible. */
    String draw(Puzzle position, boolean marks, Drawing.Style style);
}
