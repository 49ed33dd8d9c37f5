package org.pencilmark.prolog.stream;

import alice.tuprolog.Term;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;

/** A stream that is read. It takes no more from its source than it must, since a person may be typing the rest. */
public final class Input extends PrologStream {
    /** What is read at the end of a stream. */
    public static final int END = -1;

    /** Characters between two looks at the clock, as a source may be endless. */
    private static final int BETWEEN_CHECKS = 1 << 14;

    private final IOSupplier<Reader> source;
    private final Runnable checkTime;
    private final StringBuilder ahead = new StringBuilder();
    private Reader reader;
    private String endAction = "eof_code";
    private boolean sourceEnded;
    private boolean endWasRead;
    private int fetched;

    /** Starts with the reader, and asks the source for a new one whenever it has to start again. */
    Input(Reader reader, IOSupplier<Reader> source, @Nullable OpenFile file, Runnable checkTime) {
        super(file);
        this.reader = reader;
        this.source = source;
        this.checkTime = checkTime;
    }

    public static Input of(String text, Runnable checkTime) {
        return new Input(new StringReader(text), () -> new StringReader(text), null, checkTime);
    }

    /** A stream that cannot go back. */
    public static Input of(Reader reader, Runnable checkTime) {
        IOSupplier<Reader> none = () -> {
            throw new IOException("cannot go back to an earlier position");
        };
        return new Input(reader, none, null, checkTime);
    }

    /** What reading past the end does: eof_code gives the end again, error throws, and reset asks the source again. */
    public String endAction() {
        return endAction;
    }

    public void onEnd(Term action) {
        if (!Set.of("eof_code", "error", "reset").contains(Terms.atom(action))) {
            throw Errors.domain("eof_action", action);
        }
        endAction = Terms.atom(action);
    }

    /** Whether the source is known to have no more. This never waits for it. */
    public boolean hasMetEnd() {
        return sourceEnded && ahead.isEmpty();
    }

    /** The next character, which stays to be read; or {@link #END}. */
    public int peek() {
        if (endWasRead && endAction.equals("error")) {
            throw Errors.permission("input", "past_end_of_stream", term());
        }
        if (isAtEnd()) {
            return END;
        }
        return Character.isHighSurrogate(ahead.charAt(0)) && has(2) ? ahead.codePointAt(0) : ahead.charAt(0);
    }

    /** Up to that many of the next characters, which stay to be read. */
    public String peek(int length) {
        return ahead.substring(0, has(length) ? length : ahead.length());
    }

    public boolean isAtEnd() {
        return !has(1);
    }

    /** The next character, or {@link #END}. */
    public int read() {
        int c = peek();
        if (c == END) {
            endWasRead = true;
            sourceEnded = !endAction.equals("reset");
        } else {
            ahead.delete(0, Character.charCount(c));
            pass(c);
        }
        return c;
    }

    /** Adds characters to the text up to the first that passes the test, and returns that one; or {@link #END}. */
    public int readUntil(IntPredicate stop, StringBuilder text) {
        int c = read();
        for (; c != END && !stop.test(c); c = read()) {
            text.appendCodePoint(c);
        }
        return c;
    }

    /** Up to that many characters. */
    public String readText(long most) {
        StringBuilder text = new StringBuilder();
        for (long count = 0; count < most && !isAtEnd(); count++) {
            text.appendCodePoint(read());
        }
        return text.toString();
    }

    /** The text up to and with the full stop of the next clause, or else all that is left. */
    public String readClause() {
        StringBuilder text = new StringBuilder();
        int unfinished = 0;
        while (unfinished >= 0 && readUntil(c -> c == '.', text) != END) {
            text.append('.');
            int next = peek();
            if (next == END || next == '%' || Character.isWhitespace(next)) {
                int from = Parser.unfinishedFrom(text.substring(unfinished));
                unfinished = from < 0 ? from : unfinished + from;
            }
        }
        return text.toString();
    }

    /** Goes to the place after that many characters. */
    public void moveTo(long place) {
        if (place < characters()) {
            try {
                Reader again = source.get();
                reader.close();
                reader = again;
            } catch (IOException e) {
                throw failure(e);
            }
            ahead.setLength(0);
            sourceEnded = false;
            rewindPosition();
        }
        endWasRead = false;
        while (characters() < place && !isAtEnd()) {
            read();
        }
    }

    @Override
    void release() throws IOException {
        reader.close();
    }

    /** Whether that many characters are ahead, after fetching them if need be. */
    private boolean has(int length) {
        try {
            while (ahead.length() < length && !sourceEnded) {
                if (++fetched % BETWEEN_CHECKS == 0) {
                    checkTime.run();
                }
                int c = reader.read();
                sourceEnded = c < 0;
                if (!sourceEnded) {
                    ahead.append((char) c);
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return ahead.length() >= length;
    }
}
