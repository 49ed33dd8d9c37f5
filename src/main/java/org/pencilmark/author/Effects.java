package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Shape;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.Effect;

/** Reads the effects of a step, such as {@code r1c2=5, r3c6<>8}, {@code h1c2=drawn} or {@code v3<>2}. */
public final class Effects {

    private static final Pattern NAMED = Pattern.compile("[\\s,;]*(\\w+)\\s*(=|<>|!=|\u2260)\\s*(\\w+)[\\s,;.]*");

    private Effects() {}

    /** Each must concern a candidate that the marked position has, or no rule could ever have it. */
    public static List<Effect> read(String written, Puzzle marked) {
        List<Effect> effects = new ArrayList<>();
        return PuzzleKind.of(marked)
                        .readEffects(
                                written,
                                marked.shape(),
                                (candidate, places) -> effects.add(new Effect(open(candidate, marked), places)))
                ? effects
                : named(written.toLowerCase(Locale.ROOT), marked);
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

    private static Candidate open(Candidate candidate, Puzzle marked) {
        int digit = marked.digit(candidate.row(), candidate.column());
        if (digit != 0) {
            throw new PencilmarkException(PuzzleKind.of(marked).notOpen(candidate.cell(), digit));
        }
        if (!marked.allows(candidate.row(), candidate.column(), candidate.digit())) {
            throw new PencilmarkException(candidate.cell() + " has no candidate " + candidate.digit()
                    + " in this position, so no rule could place or remove it; name one that it has");
        }
        return candidate;
    }
}
