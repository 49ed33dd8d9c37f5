package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** An input in a format that fills its file, and in which blank lines count. It is read a puzzle at a time. */
final class Document implements EntrySource {
    /** The limit on the text of one puzzle. */
    private static final int MOST_CHARACTERS = 16_000_000;

    /** The format. */
    enum Type {
        NON,
        OLSAK,
        TOURNAMENT,
        /** Two sizes, then the clues: .nin, .mk and .cwd. */
        SIZED,
        DIMACS
    }

    private final Lines lines;
    private final String name;
    private final Type type;
    private final Expected expected;
    private Lines.@Nullable Line next;
    private boolean ended;

    Document(Reader in, String name, Type type, Expected expected) {
        lines = new Lines(in);
        this.name = name;
        this.type = type;
        this.expected = expected;
    }

    @Override
    public Optional<Entry> next() throws IOException {
        List<Lines.Line> block = new ArrayList<>();
        boolean begun = false;
        for (long size = 0; !ended; next = null) {
            next = next != null ? next : lines.raw();
            if (next == null || (begun && startsAnother(next.text().strip()))) {
                ended = next == null;
                break;
            }
            size += next.text().length() + 1;
            if (size > MOST_CHARACTERS) {
                ended = true;
                return Optional.of(
                        invalid(block, 0, "the puzzle is longer than the limit of " + MOST_CHARACTERS + " characters"));
            }
            block.add(next);
            begun |= type == Type.TOURNAMENT
                    ? startsAnother(next.text().strip())
                    : next.text().matches("(?s).*\\d.*");
        }
        return block.stream()
                        .allMatch(line -> line.defect() == null && line.text().matches("[\\s=]*"))
                ? Optional.empty()
                : Optional.of(read(block));
    }

    private boolean startsAnother(String text) {
        return type == Type.TOURNAMENT ? text.startsWith("$") : type == Type.NON && text.matches("={4,}");
    }

    private Entry read(List<Lines.Line> block) {
        String source = name + ":" + block.get(0).number();
        List<String> text = block.stream().map(line -> line.text().strip()).toList();
        try {
            for (int row = 0; row < block.size(); row++) {
                String defect = block.get(row).defect();
                if (defect != null) {
                    throw new Misread(defect, row);
                }
            }
            List<String> warnings = new ArrayList<>();
            Puzzle puzzle = switch (type) {
                case NON -> NonogramFiles.non(text);
                case OLSAK -> NonogramFiles.olsak(text);
                case TOURNAMENT -> NonogramFiles.tournament(text);
                case SIZED -> NonogramFiles.sized(text);
                case DIMACS ->
                    Dimacs.read(
                            text,
                            expected.colours(),
                            (warning, row) ->
                                    warnings.add(name + ":" + block.get(row).number() + ": warning: " + warning));
            };
            return new Entry.Valid(source, puzzle, warnings);
        } catch (Misread e) {
            return invalid(block, e.row(), e.getMessage());
        } catch (PencilmarkException e) {
            return invalid(block, 0, e.getMessage());
        }
    }

    private Entry invalid(List<Lines.Line> block, int row, @Nullable String cause) {
        return new Entry.Invalid(
                name + ":" + block.get(0).number(),
                name + ":" + block.get(Math.min(row, block.size() - 1)).number() + ": " + cause,
                type == Type.DIMACS ? Kind.COLOURING : Kind.NONOGRAM);
    }
}
