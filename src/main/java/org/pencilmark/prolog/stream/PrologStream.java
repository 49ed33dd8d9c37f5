package org.pencilmark.prolog.stream;

import alice.tuprolog.Term;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.PrologException;

/** What input and output have in common. Every stream carries characters; in a binary one, each stands for a byte. */
public abstract sealed class PrologStream permits Input, Output {
    private static final AtomicLong OPENED = new AtomicLong();

    private final Handle term = new Handle("<stream>(0x" + Long.toHexString(OPENED.incrementAndGet()) + ")", this);
    private final @Nullable OpenFile file;
    private long characters;
    private long line = 1;
    private int column;
    private boolean closed;

    /**
     * The file behind a stream, and how it was opened.
     *
     * @param encoding by SWI-Prolog's name for it
     */
    public record OpenFile(Path path, String mode, boolean binary, String encoding) {}

    PrologStream(@Nullable OpenFile file) {
        this.file = file;
    }

    /** What stands for the stream in a program. */
    public Term term() {
        return term;
    }

    public Optional<OpenFile> file() {
        return Optional.ofNullable(file);
    }

    /** The characters that were read or written so far. */
    public long characters() {
        return characters;
    }

    /** Counted from 1. */
    public long line() {
        return line;
    }

    /** Counted from 0. */
    public int column() {
        return column;
    }

    public boolean isClosed() {
        return closed;
    }

    /** The stream counts as closed even if this throws. */
    public void close() {
        closed = true;
        try {
            release();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    abstract void release() throws IOException;

    /** Moves the position past a character. */
    void pass(int c) {
        characters++;
        line += c == '\n' ? 1 : 0;
        column = c == '\n' || c == '\r' ? 0 : c == '\t' ? (column | 7) + 1 : column + 1;
    }

    void rewindPosition() {
        characters = 0;
        line = 1;
        column = 0;
    }

    PrologException failure(IOException e) {
        String why =
                TextInput.failure(file == null ? "the stream" : file.path(), e).getMessage();
        return Errors.explained(
                String.valueOf(why), "io_error", new Atom(this instanceof Input ? "read" : "write"), term);
    }
}
