package org.pencilmark.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of an input. It leads to the next, which is read when it is first asked for, so a format may look ahead at will. */
public final class TextLine {
    private static final int MOST_CHARACTERS = 16_000_000;
    private static final int MOST_LINES = 1_000_000;

    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:DIV/0!|N/A|NAME\\?|NULL!|NUM!|REF!|VALUE!)");

    private final int number;
    private final String text;
    private final String stripped;
    private final @Nullable String defect;
    private final boolean afterGap;
    private final int blanksBefore;
    private @Nullable LineReader rest;
    private @Nullable TextLine next;
    private final List<Object> parsed = new ArrayList<>(0);

    TextLine(int number, String text, @Nullable String defect, @Nullable TextLine before, @Nullable LineReader rest) {
        this.number = number;
        this.text = text;
        this.defect = defect;
        this.rest = rest;
        stripped = text.strip();
        afterGap = before != null && before.isGap();
        blanksBefore = before != null && before.isBlank() ? before.blanksBefore + 1 : 0;
    }

    /** The stripped texts of some lines. */
    public static List<String> texts(List<TextLine> lines) {
        return lines.stream().map(TextLine::stripped).toList();
    }

    /** From 1. */
    public int number() {
        return number;
    }

    public String text() {
        return text;
    }

    public String stripped() {
        return stripped;
    }

    /** Why the line cannot be read at all. Its text is then empty. */
    public @Nullable String defect() {
        return defect;
    }

    /** Whether it has bytes that are not UTF-8. */
    public boolean isGarbled() {
        return text.indexOf('\ufffd') >= 0;
    }

    /** Tabs alone are not blank: they may be a spreadsheet's empty row. */
    public boolean isBlank() {
        return stripped.isEmpty() && defect == null && !text.contains("\t\t\t");
    }

    /** A spreadsheet's error in the first column is none. */
    public boolean isComment() {
        return (stripped.startsWith("#") && !SPREADSHEET_ERROR.matcher(stripped).lookingAt())
                || stripped.startsWith("//")
                || stripped.equals("\u001a");
    }

    /** Whether it is blank or a comment. */
    public boolean isGap() {
        return isBlank() || isComment();
    }

    public boolean afterGap() {
        return afterGap;
    }

    /** How many blank lines come directly before it. */
    public int blanksBefore() {
        return blanksBefore;
    }

    /** Null at the end of the input. */
    public @Nullable TextLine next() {
        if (rest != null) {
            next = rest.after(this);
            rest = null;
        }
        return next;
    }

    /** The next line that is no gap. */
    public @Nullable TextLine nextContent() {
        TextLine line = next();
        while (line != null && line.isGap()) {
            line = line.next();
        }
        return line;
    }

    /** This line and all that follow, without the gaps. */
    public Stream<TextLine> onward() {
        return Stream.iterate(this, Objects::nonNull, TextLine::nextContent);
    }

    /** This line and those that follow, gaps too, for as long as each belongs with the ones before it. */
    public List<TextLine> linesWhile(BiPredicate<List<TextLine>, TextLine> belongs) {
        return gather(true, belongs);
    }

    /** The same without the gaps. */
    public List<TextLine> contentWhile(BiPredicate<List<TextLine>, TextLine> belongs) {
        return gather(false, belongs);
    }

    /** What the parser makes of this line. One answer of each type is kept, since a format that looks ahead asks many times. */
    public <T> T parsed(Class<T> type, Function<TextLine, T> parser) {
        for (Object answer : parsed) {
            if (type.isInstance(answer)) {
                return type.cast(answer);
            }
        }
        T answer = parser.apply(this);
        parsed.add(answer);
        return answer;
    }

    /** Past the limits, the last line has a defect and ends the input. */
    private List<TextLine> gather(boolean gaps, BiPredicate<List<TextLine>, TextLine> belongs) {
        List<TextLine> lines = new ArrayList<>(List.of(this));
        long size = 0;
        for (TextLine line = next(); line != null; line = line.next()) {
            size += line.text.length() + 1;
            if (size > MOST_CHARACTERS || line.number - number > MOST_LINES) {
                String limit = size > MOST_CHARACTERS ? MOST_CHARACTERS + " characters" : MOST_LINES + " lines";
                lines.add(new TextLine(number, "", "the puzzle is longer than the limit of " + limit, null, null));
                break;
            }
            if (gaps || !line.isGap()) {
                if (!belongs.test(lines, line)) {
                    break;
                }
                lines.add(line);
            }
        }
        return lines;
    }
}
