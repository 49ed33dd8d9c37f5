package org.pencilmark.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;

/** Opens an input as a lazy stream of entries. Whatever goes wrong becomes an entry too. */
public final class Entries extends Spliterators.AbstractSpliterator<Entry> {
    private static final int MOST_LEADING_BLANKS = 4096;

    /** What follows the angle bracket of a link, as against that of a tag. */
    private static final String LINK = "http";

    /** Gives the text, when the first entry is asked for. */
    public interface Opener {
        Reader open() throws IOException;
    }

    private final Opener opener;
    private final String name;
    private final Expected expected;
    private final Formats formats;
    private final boolean live;
    private @Nullable Reader in;
    private @Nullable EntrySource source;
    private boolean ended;

    private Entries(Opener opener, String name, Expected expected, Formats formats, boolean live) {
        super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
        this.opener = opener;
        this.name = name;
        this.expected = expected;
        this.formats = formats;
        this.live = live;
    }

    /**
     * The input is closed when the stream is, or when its last entry has been read.
     *
     * @param live whether the input may wait for an answer before it sends more, as a pipe may
     */
    public static Stream<Entry> of(Opener opener, String name, Expected expected, Formats formats, boolean live) {
        Entries entries = new Entries(opener, name, expected, formats, live);
        return StreamSupport.stream(entries, false).onClose(entries::close);
    }

    /** The puzzle of an input that must hold just one, and no mistake. */
    public static Puzzle only(Stream<Entry> input) {
        List<Entry> entries = input.limit(2).toList();
        for (Entry entry : entries) {
            if (entry instanceof Entry.Invalid invalid) {
                throw new PencilmarkException(invalid.error());
            }
        }
        if (entries.size() > 1) {
            throw new PencilmarkException(
                    entries.get(1).source() + ": a second puzzle starts here; use read, not parse");
        }
        return ((Entry.Valid) entries.get(0)).puzzle();
    }

    @Override
    public boolean tryAdvance(Consumer<? super Entry> action) {
        if (ended) {
            return false;
        }
        Optional<Entry> entry;
        try {
            if (source == null) {
                in = opener.open();
                source = detect(new BufferedReader(in));
            }
            entry = source.next().map(expected::check);
        } catch (IOException e) {
            entry = Optional.of(new Entry.Invalid(
                    name, String.valueOf(TextInput.failure(name, e).getMessage())));
            close();
        }
        entry.ifPresentOrElse(action, this::close);
        return entry.isPresent();
    }

    private EntrySource detect(BufferedReader text) throws IOException {
        text.mark(MOST_LEADING_BLANKS + LINK.length() + 1);
        int blanks = 0;
        int lines = 0;
        int c = text.read();
        for (; blanks < MOST_LEADING_BLANKS && (Character.isWhitespace(c) || c == 0xFEFF); c = text.read()) {
            blanks++;
            lines += c == '\n' ? 1 : 0;
        }
        char[] more = new char[LINK.length()];
        boolean tag = c == '<' && !LINK.equals(new String(more, 0, IOUtils.read(text, more)));
        text.reset();
        if (expected.format() == null ? !tag : expected.format() != Format.OPENSUDOKU) {
            return new TextEntries(text, name, expected, formats, live);
        }
        // An XML declaration must come first.
        for (int i = 0; i < blanks; i++) {
            text.read();
        }
        return new XmlEntries(text, name, expected, formats.xml(), lines);
    }

    private void close() {
        ended = true;
        try {
            if (in != null) {
                in.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
