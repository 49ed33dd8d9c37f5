package org.pencilmark.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** A kind as it is typed: a line that names the kind, perhaps with a size, and then lines up to a gap or another puzzle. */
public interface HeadedFormat extends SignedFormat {
    /** A word, and perhaps a number or two. */
    Pattern HEADING = Pattern.compile("(\\p{Alpha}{4,20}+):?\\s*+(\\d++(?:\\s*+[xX ]\\s*+\\d++)?)?:?");

    Kind kind();

    /** The names that its first line may have, in lower case. */
    default List<String> names() {
        return List.of(Words.spelling(kind()));
    }

    /** Whether a puzzle that starts with this line is plainly of this kind, so that it needs no heading. */
    default boolean needsNoHeading(String line, Expected expected) {
        return false;
    }

    /** Whether a line after a gap is one of its own. The heading is not among the lines before it. */
    boolean resumes(String line, List<TextLine> before);

    /** The body starts at {@code from}, which is 1 after a heading and otherwise 0. */
    Puzzle read(List<TextLine> lines, int from, Expected expected, Warnings warnings);

    /** The numbers of a heading: none, one or two. */
    static List<Integer> sizes(TextLine heading) {
        List<String> numbers = Fields.words(heading.text().replaceAll("\\D", " "));
        if (numbers.stream().anyMatch(number -> number.length() > 9)) {
            throw new FormatException(Words.quote(heading.stripped()) + " is far beyond the limit on the size");
        }
        return numbers.stream().map(Integer::valueOf).toList();
    }

    /** The one size of a heading. */
    static int size(TextLine heading, String example) {
        Set<Integer> sizes = Set.copyOf(sizes(heading));
        if (sizes.size() != 1) {
            throw new FormatException(
                    (sizes.isEmpty() ? "the size is missing" : "there are two sizes") + "; write as in: " + example);
        }
        return sizes.iterator().next();
    }

    /** Throws if a line has two sizes, and in neither order are they the shape's. One number may be a puzzle's number. */
    static void checkSize(TextLine line, Shape shape) {
        List<Integer> sizes = sizes(line);
        if (sizes.size() == 2
                && !List.of(List.of(shape.width(), shape.height()), List.of(shape.height(), shape.width()))
                        .contains(sizes)) {
            throw new FormatException(
                    "the size is given as " + sizes.get(0) + " by " + sizes.get(1) + ", but the grid is " + shape);
        }
    }

    @Override
    default boolean startsAt(TextLine line, Expected expected) {
        return name(line).isPresent() || needsNoHeading(line.stripped(), expected);
    }

    @Override
    default Passage take(TextLine first, ReadContext context) {
        Optional<String> name = name(first);
        int from = name.isPresent() ? 1 : 0;
        boolean sized = first.text().chars().anyMatch(Alphabet::isDigit);
        List<TextLine> lines = first.contentWhile((before, next) ->
                (needsNoHeading(next.stripped(), context.expected()) || !context.startsPuzzle(next))
                        && (!next.afterGap()
                                || (before.size() == from && !sized)
                                || resumes(next.stripped(), before.subList(from, before.size()))));
        return new Passage(kind(), lines, warnings -> {
            name.filter(word -> !names().contains(word)).ifPresent(word -> {
                throw new FormatException(Words.quote(word) + " is no kind of puzzle; "
                        + Words.suggestion(word, names()).orElseThrow());
            });
            return read(lines, from, context.expected(), warnings);
        });
    }

    /** The word of a heading, if it is one of the names or a misspelling of one. */
    private Optional<String> name(TextLine line) {
        Matcher heading = HEADING.matcher(line.stripped());
        return heading.matches()
                ? Optional.of(heading.group(1).toLowerCase(Locale.ROOT))
                        .filter(word -> word.charAt(0) == names().get(0).charAt(0))
                        .filter(word -> word.length() >= names().get(0).length() - 1)
                        .filter(word -> Words.suggestion(word, names()).isPresent())
                : Optional.empty();
    }
}
