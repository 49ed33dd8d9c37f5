package org.pencilmark.format;

import java.io.IOException;
import java.io.Reader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of an input that say something, with a bounded look ahead. Blank lines and comments are only gaps. */
public final class Lines {
    /** Enough for the 46,656 pencil marks of a 36x36 grid. */
    static final int LONGEST = 100_000;

    /** How far the end of an overlong line is looked for, before the rest of the input is given up. */
    private static final int LONGEST_SKIPPED = 20_000_000;

    private static final Pattern FORUM_MARKUP = Pattern.compile("^(> ?)+|\\[/?(?i:code|quote)]");

    /** A stray NUL spoils its line; more than this, or one in the first line, shows that the file is no text. */
    private static final int MOST_ZERO_BYTES = 16;

    /**
     * A line, tidied.
     *
     * @param afterGap whether a blank line or a comment comes before it
     * @param defect why it cannot be read at all, or null
     */
    public record Line(
            int number,
            String text,
            boolean afterGap,
            @Nullable String defect) {}

    private final Reader in;
    private final List<Line> ahead = new ArrayList<>();
    private final char[] buffer = new char[8192];
    /** The comment that directly follows a line ahead, by the number of that line. */
    private final NavigableMap<Integer, String> comments = new TreeMap<>();

    private int position;
    private int filled;
    private int number;
    private int zeroBytes;
    private boolean afterReturn;
    private boolean ended;
    private @Nullable String defect;

    Lines(Reader in) {
        this.in = in;
    }

    /** The line that many places ahead, or null at the end of the input. */
    @Nullable
    Line peek(int index) throws IOException {
        boolean gap = false;
        while (ahead.size() <= index && !ended) {
            String text = FORUM_MARKUP.matcher(tidy(readLine())).replaceAll("");
            if (defect == null && isGap(text)) {
                if (!gap && !ahead.isEmpty()) {
                    comments.put(number - 1, text);
                }
                gap = true;
            } else {
                ahead.add(new Line(number, text, gap, defect));
                gap = false;
            }
        }
        return index < ahead.size() ? ahead.get(index) : null;
    }

    /** The next line even if it is blank or a comment, or null at the end. Not for use together with {@link #peek}. */
    @Nullable
    Line raw() throws IOException {
        String text = ended ? "" : tidy(readLine());
        boolean over = ended && text.isEmpty() && defect == null;
        Line line = over ? null : new Line(number, text, false, defect);
        defect = null;
        return line;
    }

    /** Passes over every line up to the one with this number. */
    void skipThrough(int lineNumber) {
        ahead.removeIf(line -> line.number() <= lineNumber);
        comments.headMap(lineNumber, true).clear();
    }

    /** The comment on the line after one that is ahead, or nothing. */
    String commentAfter(Line line) {
        return comments.getOrDefault(line.number(), "");
    }

    /** The stripped texts of some lines, unless one has a defect. */
    public static List<String> texts(List<Line> block) {
        for (int row = 0; row < block.size(); row++) {
            String defect = block.get(row).defect();
            if (defect != null) {
                throw new FormatException(defect, row);
            }
        }
        return block.stream().map(line -> line.text().strip()).toList();
    }

    /** Tabs alone may be a spreadsheet's empty row. */
    private static boolean isGap(String text) {
        String bare = text.strip();
        return bare.isEmpty()
                ? !text.contains("\t\t\t")
                : bare.startsWith("#") || bare.startsWith("//") || bare.equals("\u001a");
    }

    /** Undoes what word processors and web pages do to blanks, dots, dashes and borders. */
    private static String tidy(String text) {
        if (text.chars().allMatch(c -> c < 128)) {
            return text;
        }
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\u00b7\u2022\u25a1]", ".")
                .replaceAll("[\u2010-\u2015\u2212\u2500\u2501\u2550]", "-")
                .replaceAll("[\u2502\u2503\u2551]", "|")
                .replaceAll("[\u2504-\u257f]", "+")
                .replaceAll("[\u201c\u201d]", "\"");
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        number++;
        defect = null;
        for (int length = 0, c = read(); c != '\n'; c = read()) {
            boolean binary = c == 0 && (number == 1 || ++zeroBytes > MOST_ZERO_BYTES);
            if (c == 0) {
                defect = binary
                        ? "this is not a text file; save it as plain text or CSV, in UTF-8"
                        : "the line holds a NUL character; remove it";
            }
            if (c < 0 || binary || length > LONGEST_SKIPPED) {
                ended = true;
                break;
            }
            if (++length <= LONGEST) {
                line.append((char) c);
            } else {
                defect = "the line is longer than the limit of " + LONGEST
                        + " characters; put each puzzle on its own line";
            }
        }
        return defect == null ? line.toString() : "";
    }

    /** The next character, with every kind of line end as one line feed. */
    private int read() throws IOException {
        if (position == filled) {
            position = 0;
            filled = Math.max(0, in.read(buffer));
            if (filled == 0) {
                return -1;
            }
        }
        char c = buffer[position++];
        boolean secondHalf = afterReturn && c == '\n';
        afterReturn = c == '\r';
        return secondHalf ? read() : afterReturn ? '\n' : c;
    }
}
