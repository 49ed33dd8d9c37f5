package org.pencilmark.format;

import java.io.FilterReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.Locale;
import java.util.Optional;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Kind;

/** Looks at the first lines of a text to tell the formats that fill a whole file from those that are read as a stream. */
final class Survey {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final StringBuilder seen = new StringBuilder();
    private final Reader in;
    private final Lines lines;
    private final Expected expected;

    private Survey(Reader in, Expected expected) {
        this.in = in;
        this.expected = expected;
        lines = new Lines(new FilterReader(in) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = seen.length() > MOST_CHARACTERS ? -1 : super.read(buffer, offset, length);
                seen.append(buffer, offset, Math.max(0, count));
                return count;
            }
        });
    }

    static EntrySource open(Reader in, String name, Expected expected) throws IOException {
        Survey survey = new Survey(in, expected);
        Optional<Document.Type> type = expected.allows(Kind.NONOGRAM) || expected.allows(Kind.COLOURING)
                ? survey.type(name.toLowerCase(Locale.ROOT))
                : Optional.empty();
        Reader whole = survey.rewound();
        return type.isPresent()
                ? new Document(whole, name, type.get(), expected)
                : new TextEntries(whole, name, expected);
    }

    private Reader rewound() throws IOException {
        PushbackReader whole = new PushbackReader(in, seen.length() + 1) {
            /** Having something to give, it must not wait for a pipe to send more. */
            private int unread = seen.length();

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, unread > 0 ? Math.min(unread, length) : length);
                unread -= Math.min(unread, Math.max(0, count));
                return count;
            }
        };
        whole.unread(seen.toString().toCharArray());
        return whole;
    }

    private Optional<Document.Type> type(String name) throws IOException {
        for (int ahead = 0; ahead < MOST_LINES; ahead++) {
            Lines.Line line = lines.peek(ahead);
            if (line == null || line.defect() != null) {
                return line == null && ahead > 0 ? byName(name) : Optional.empty();
            }
            String text = line.text().strip();
            Optional<Document.Type> signed = signature(text, ahead);
            if (signed.isPresent()) {
                return signed;
            }
            if (text.matches("(c|title|by|copyright|catalogue|license|goal)(\\s.*)?")) {
                continue;
            }
            if (Dialect.headedBy(text).isPresent()
                    || GameIds.recognise(text, expected).isPresent()
                    || ClueLines.starts(text)) {
                return Optional.empty();
            }
            if (OneLine.recognise(text, null).isPresent() || Row.of(line).isPresent()) {
                break;
            }
        }
        return byName(name);
    }

    private Optional<Document.Type> signature(String text, int ahead) throws IOException {
        if (text.matches("(?i)(width|height)\\s+\\d+|rows|columns")) {
            return Optional.of(Document.Type.NON);
        }
        if (text.matches("\\$\\d+")) {
            return Optional.of(Document.Type.TOURNAMENT);
        }
        if (text.matches("(?i)p\\s+(edges?|col)\\b.*|e\\s+\\d+\\s+\\d+")) {
            return Optional.of(Document.Type.DIMACS);
        }
        if (text.startsWith(":") && !HodokuLine.matches(text) && text(ahead + 1).matches("(\\d{1,3}[a-z]?\\s*)+")) {
            return Optional.of(Document.Type.OLSAK);
        }
        return text.matches("[1-9]\\d{0,2}(\\s+[1-9]\\d{0,2})?") && isSized(ahead)
                ? Optional.of(Document.Type.SIZED)
                : Optional.empty();
    }

    /** Whether two sizes are followed by about that many lines of numbers. Blank lines may stand for some. */
    private boolean isSized(int ahead) throws IOException {
        String first = text(ahead);
        boolean alone = Fields.words(first).size() == 1;
        String sizes = alone ? first + " " + text(ahead + 1) : first;
        if (!sizes.matches("\\d{1,3}\\s+\\d{1,3}")) {
            return false;
        }
        int wanted = Fields.words(sizes).stream().mapToInt(Integer::parseInt).sum();
        int found = 0;
        while (found <= wanted && text(ahead + (alone ? 2 : 1) + found).matches("(\\d{1,3}\\b[\\s,]*+)++")) {
            found++;
        }
        return expected.kind() == Kind.NONOGRAM || (found <= wanted && 2 * found > wanted);
    }

    private String text(int ahead) throws IOException {
        Lines.Line line = lines.peek(ahead);
        // Empty fields are a spreadsheet's, and no clue has them.
        return line == null || line.text().contains("\t\t") ? "" : line.text().strip();
    }

    /** A file too damaged to show its format still gets that format's errors. */
    private Optional<Document.Type> byName(String name) {
        return Optional.ofNullable(
                switch (name.substring(name.lastIndexOf('.') + 1)) {
                    case "non" -> Document.Type.NON;
                    case "g" -> Document.Type.OLSAK;
                    case "nin", "mk", "cwd" -> Document.Type.SIZED;
                    case "col" -> Document.Type.DIMACS;
                    default ->
                        expected.format() == Format.DIMACS
                                ? Document.Type.DIMACS
                                : expected.format() == Format.NON ? Document.Type.NON : null;
                });
    }
}
