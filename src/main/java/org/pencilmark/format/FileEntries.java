package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** An input in a format that fills its file, and in which blank lines count. It is read a puzzle at a time. */
final class FileEntries implements EntrySource {
    /** The limit on the text of one puzzle. */
    private static final int MOST_CHARACTERS = 16_000_000;

    private final Lines lines;
    private final String name;
    private final FileFormat format;
    private final Expected expected;
    private Lines.@Nullable Line next;
    private boolean ended;

    FileEntries(Reader in, String name, FileFormat format, Expected expected) {
        lines = new Lines(in);
        this.name = name;
        this.format = format;
        this.expected = expected;
    }

    @Override
    public Optional<Entry> next() throws IOException {
        List<Lines.Line> block = new ArrayList<>();
        boolean begun = false;
        for (long size = 0; !ended; next = null) {
            next = next != null ? next : lines.raw();
            if (next == null || (begun && format.isSeparator(next.text().strip()))) {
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
            begun |= format.begins(next.text().strip());
        }
        return block.stream()
                        .allMatch(line -> line.defect() == null && line.text().matches("[\\s=]*"))
                ? Optional.empty()
                : Optional.of(read(block));
    }

    private Entry read(List<Lines.Line> block) {
        String source = name + ":" + block.get(0).number();

        try {
            List<String> warnings = new ArrayList<>();
            Puzzle puzzle = format.read(
                    Lines.texts(block),
                    expected,
                    (warning, row) -> warnings.add(name + ":" + block.get(row).number() + ": warning: " + warning));
            return new Entry.Valid(source, puzzle, warnings);
        } catch (FormatException e) {
            return invalid(block, e.row(), e.getMessage());
        } catch (PencilmarkException e) {
            return invalid(block, 0, e.getMessage());
        }
    }

    private Entry invalid(List<Lines.Line> block, int row, @Nullable String cause) {
        return new Entry.Invalid(
                name + ":" + block.get(0).number(),
                name + ":" + block.get(Math.min(row, block.size() - 1)).number() + ": " + cause,
                format.kind());
    }
}
