package org.pencilmark.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A link of puzz.link or its mirrors: {@code ?type/width/height/clues}. It is not fetched. */
public record PuzzLink(List<Type> types) implements SignedFormat {
    /** Stands for a cell that has no number. */
    public static final int NONE = -1;

    /** Stands for a number that is shown as a question mark. */
    public static final int UNKNOWN = -2;

    private static final Pattern LINK = Pattern.compile(
            "[\"<]?(?:https?://)?[\\w.-]++/[\\w./-]*+\\?([a-z\\d-]++)(?:_edit|_play)?/([^\\s\">,;]*+)(.*)");
    private static final Pattern SIZED = Pattern.compile("((?:[^\\d/][^/]*+/)*+)(\\d{1,4})/(\\d{1,4})/([^/]*+)/*+(.*)");
    private static final Pattern NUMBER = Pattern.compile("[\\da-z.]|-[\\da-f]{2}");

    /** Makes a puzzle of a link's size and clues. */
    public interface Decoder {
        Puzzle read(int width, int height, String clues);
    }

    /** A type of puzzle, by the names that links have for it. */
    public record Type(Kind kind, List<String> names, Decoder decoder) {}

    /**
     * The numbers of so many cells, in the code that most types use: a hexadecimal digit, or two after a dash; a dot for an
     * unknown number; and g to z for 1 to 20 cells with none.
     */
    public static List<Integer> numbers(String clues, int count) {
        List<Integer> numbers = new ArrayList<>();
        Matcher token = NUMBER.matcher(clues);
        for (int at = 0; at < clues.length(); at = token.end()) {
            if (!token.region(at, clues.length()).lookingAt()) {
                throw new FormatException(
                        Words.quote(clues.substring(at, at + 1)) + " does not belong in this link; copy it again");
            }
            char first = clues.charAt(at);
            if (first >= 'g') {
                numbers.addAll(Collections.nCopies(first - 'f', NONE));
            } else {
                numbers.add(first == '.' ? UNKNOWN : Math.abs(Integer.parseInt(token.group(), 16)));
            }
        }
        if (numbers.size() != count) {
            throw new FormatException("this link describes " + Words.count(numbers.size(), "place") + ", expected "
                    + count + " for its size; copy all of it");
        }
        return numbers;
    }

    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        return line.text().indexOf('?') >= 0 && LINK.matcher(line.stripped()).matches();
    }

    @Override
    public Passage take(TextLine first, ReadContext context) {
        MatchResult link = LINK.matcher(first.stripped()).results().findFirst().orElseThrow();
        return types.stream()
                .filter(type -> type.names.contains(link.group(1)))
                .findFirst()
                .map(type -> new Passage(type.kind, List.of(first), warnings -> read(type, link, warnings)))
                .orElseGet(() -> Passage.refused(
                        Kind.DEFAULT,
                        List.of(first),
                        "this is a link to a puzzle of the type " + Words.quote(link.group(1)) + "; only "
                                + Words.and(types.stream()
                                        .map(type -> type.names.get(0))
                                        .toList()) + " are supported"));
    }

    private static Puzzle read(Type type, MatchResult link, Warnings warnings) {
        Matcher sized = SIZED.matcher(link.group(2));
        if (!sized.matches()) {
            throw new FormatException(
                    "this link needs a width, a height and clues, with slashes between them; copy all of it");
        } else if (!sized.group(1).isEmpty()) {
            throw new FormatException("this link has the flag " + Words.quote(sized.group(1))
                    + ", which makes it a variant with other rules; only the usual rules are supported");
        }
        Puzzle puzzle =
                type.decoder.read(Integer.parseInt(sized.group(2)), Integer.parseInt(sized.group(3)), sized.group(4));
        if (!sized.group(5).isEmpty()) {
            warnings.add(Words.quote(sized.group(5)) + " at the end of the link is passed over");
        }
        Remarks.check(link.group(3).strip(), puzzle, warnings);
        return puzzle;
    }
}
