package org.pencilmark.kinds.sudoku;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;

/** Reads effects as forums write them: {@code r1c2=5, r3c6<>8}. Up to 9x9, {@code r12c6<>89} is four removals. */
final class ForumEffects {
    private static final Pattern EFFECT =
            Pattern.compile("(?i)[\\s,;]*r(\\d{1,9})c(\\d{1,9})\\s*(=|<>|!=|\u2260)\\s*(\\d{1,9})[\\s,;.]*");

    /** A cell that shares the sign and digit of a later one, as in {@code r1c3,r3c1<>2}. */
    private static final Pattern SHARED =
            Pattern.compile("(?i)(r\\d+c\\d+)\\s*,(?=(?:\\s*r\\d+c\\d+\\s*,?){1,99}?\\s*((?:=|<>|!=|\u2260)\\s*\\d+))");

    private ForumEffects() {}

    static void read(String written, Shape shape, BiConsumer<Candidate, Boolean> effect) {
        String text = SHARED.matcher(written).replaceAll("$1$2 ");
        Matcher found = EFFECT.matcher(text);
        int at = 0;
        do {
            if (!found.region(at, text.length()).lookingAt()) {
                throw new PencilmarkException(Words.quote(text.substring(at).strip())
                        + " cannot be read; write r1c2=5 for a placement, and r1c2<>5 for a removal");
            }
            for (int row : numbers(found.group(1), shape)) {
                for (int column : numbers(found.group(2), shape)) {
                    for (int digit : numbers(found.group(4), shape)) {
                        effect.accept(
                                new Candidate(row, column, digit),
                                found.group(3).equals("="));
                    }
                }
            }
            at = found.end();
        } while (at < text.length());
    }

    private static List<Integer> numbers(String text, Shape shape) {
        return shape.side() > 9
                ? List.of(Integer.parseInt(text))
                : text.chars().mapToObj(c -> c - '0').toList();
    }
}
