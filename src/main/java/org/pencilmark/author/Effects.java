package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.Effect;

/** Reads effects as forums write them: {@code r1c2=5, r3c6<>8}. Up to 9x9, {@code r12c6<>89} is four removals. */
public final class Effects {
    private static final Pattern EFFECT =
            Pattern.compile("(?i)[\\s,;]*r(\\d{1,9})c(\\d{1,9})\\s*(=|<>|!=|\u2260)\\s*(\\d{1,9})[\\s,;.]*");

    /** A cell that shares the sign and digit of a later one, as in {@code r1c3,r3c1<>2}. */
    private static final Pattern SHARED =
            Pattern.compile("(?i)(r\\d+c\\d+)\\s*,(?=(?:\\s*r\\d+c\\d+\\s*,?){1,99}?\\s*((?:=|<>|!=|\u2260)\\s*\\d+))");

    private Effects() {}

    /** Each must concern a candidate that the marked position has, or no rule could ever have it. */
    public static List<Effect> read(String written, Puzzle marked) {
        List<Effect> effects = new ArrayList<>();
        String text = SHARED.matcher(written).replaceAll("$1$2 ");
        Matcher found = EFFECT.matcher(text);
        int at = 0;
        do {
            if (!found.region(at, text.length()).lookingAt()) {
                throw new PencilmarkException(Words.quote(text.substring(at).strip())
                        + " cannot be read; write r1c2=5 for a placement, and r1c2<>5 for a removal");
            }
            for (int row : numbers(found.group(1), marked)) {
                for (int column : numbers(found.group(2), marked)) {
                    for (int digit : numbers(found.group(4), marked)) {
                        effects.add(new Effect(
                                open(new Candidate(row, column, digit), marked),
                                found.group(3).equals("=")));
                    }
                }
            }
            at = found.end();
        } while (at < text.length());
        return effects;
    }

    static String write(Collection<Effect> effects) {
        return effects.stream().map(Effect::toString).collect(Collectors.joining(", "));
    }

    private static List<Integer> numbers(String text, Puzzle position) {
        return position.shape().side() > 9
                ? List.of(Integer.parseInt(text))
                : text.chars().mapToObj(c -> c - '0').toList();
    }

    private static Candidate open(Candidate candidate, Puzzle marked) {
        int digit = marked.digit(candidate.row(), candidate.column());
        if (digit != 0) {
            throw new PencilmarkException(candidate.cell() + " is already filled; name an open cell, or write " + digit
                    + "/ in the grid if " + digit + " is only its last candidate");
        }
        if (!marked.allows(candidate.row(), candidate.column(), candidate.digit())) {
            throw new PencilmarkException(candidate.cell() + " has no candidate " + candidate.digit()
                    + " in this position, so no rule could place or remove it; name one that it has");
        }
        return candidate;
    }
}
