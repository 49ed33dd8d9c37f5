package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.Effect;

/**
 * Reads effects as forums write them: {@code r1c2=5, r3c6<>8}. Up to 9x9, {@code r12c6<>89} is four removals. Other kinds
 * have their own names, as in {@code h1c2=drawn} and {@code v3<>2}.
 */
public final class Effects {
    private static final Pattern EFFECT =
            Pattern.compile("(?i)[\\s,;]*r(\\d{1,9})c(\\d{1,9})\\s*(=|<>|!=|\u2260)\\s*(\\d{1,9})[\\s,;.]*");

    /** A cell that shares the sign and digit of a later one, as in {@code r1c3,r3c1<>2}. */
    private static final Pattern SHARED =
            Pattern.compile("(?i)(r\\d+c\\d+)\\s*,(?=(?:\\s*r\\d+c\\d+\\s*,?){1,99}?\\s*((?:=|<>|!=|\u2260)\\s*\\d+))");

    private static final Pattern NAMED = Pattern.compile("[\\s,;]*(\\w+)\\s*(=|<>|!=|\u2260)\\s*(\\w+)[\\s,;.]*");

    private Effects() {}

    /** Each must concern a candidate that the marked position has, or no rule could ever have it. */
    public static List<Effect> read(String written, Puzzle marked) {
        if (marked.shape().kind() != Kind.SUDOKU) {
            return named(written.toLowerCase(Locale.ROOT), marked);
        }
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

    private static List<Effect> named(String text, Puzzle marked) {
        Shape shape = marked.shape();
        Kind kind = shape.kind();
        String rest = NAMED.matcher(text).replaceAll("");
        if (!rest.isBlank() || text.isBlank()) {
            throw new PencilmarkException(Words.quote(rest.strip()) + " cannot be read; write as in "
                    + new Effect(shape.candidate(0, 1), true));
        }
        return NAMED.matcher(text)
                .results()
                .map(found -> {
                    int cell = IntStream.range(0, shape.cellCount())
                            .filter(index -> shape.candidate(index, 1).cell().equals(found.group(1)))
                            .findFirst()
                            .orElseThrow(() -> new PencilmarkException("there is no " + found.group(1) + " in this "
                                    + kind.noun() + "; its cells have names like "
                                    + shape.candidate(0, 1).cell()));
                    int digit = IntStream.rangeClosed(1, shape.digits())
                            .filter(each -> kind.word(each).equals(found.group(3)))
                            .findFirst()
                            .orElseThrow(() -> new PencilmarkException(found.group(1) + " cannot be "
                                    + Words.quote(found.group(3)) + "; write " + kind.word(1)
                                    + (kind.isBinary() ? " or " : " to ") + kind.word(shape.digits())));
                    boolean places = found.group(2).equals("=");
                    return kind.isBinary()
                            ? new Effect(
                                    open(
                                            shape.candidate(cell, places ? digit : Kind.MARKED + Kind.CROSSED - digit),
                                            marked),
                                    true)
                            : new Effect(open(shape.candidate(cell, digit), marked), places);
                })
                .toList();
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
        if (digit != 0 && candidate.kind() != Kind.SUDOKU) {
            throw new PencilmarkException(
                    candidate.cell() + " is already " + candidate.kind().phrase(digit) + "; name an open cell");
        }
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
