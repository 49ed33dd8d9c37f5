package org.pencilmark.author;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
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
        BiConsumer<Candidate, Boolean> add =
                (candidate, places) -> effects.add(new Effect(open(candidate, marked), places));
        boolean read = PuzzleKind.of(marked).readEffects(written, marked.shape(), add);
        return read ? effects : named(written.toLowerCase(Locale.ROOT), marked);
    }

    private static List<Effect> named(String text, Puzzle marked) {
        Shape shape = marked.shape();
        String rest = NAMED.matcher(text).replaceAll("");
        if (!rest.isBlank() || text.isBlank()) {
            throw new PencilmarkException(Words.quote(rest.strip()) + " cannot be read; write as in "
                    + new Effect(shape.candidate(0, 1), true));
        }
        return NAMED.matcher(text)
                .results()
                .map(found -> effect(found.group(1), found.group(2).equals("="), found.group(3), marked))
                .toList();
    }

    private static Effect effect(String cellName, boolean places, String digitName, Puzzle marked) {
        Shape shape = marked.shape();
        Kind kind = shape.kind();
        List<String> cells = IntStream.range(0, shape.cellCount())
                .mapToObj(cell -> shape.candidate(cell, 1).cell())
                .toList();
        List<String> digits =
                IntStream.rangeClosed(1, shape.digits()).mapToObj(kind::word).toList();
        int cell = cells.indexOf(cellName);
        int digit = digits.indexOf(digitName) + 1;
        if (cell < 0) {
            throw new PencilmarkException("there is no " + cellName + " in this " + kind.noun()
                    + "; its cells have names like " + cells.get(0));
        }
        if (digit == 0) {
            throw new PencilmarkException(cellName + " cannot be " + Words.quote(digitName) + "; write " + kind.word(1)
                    + (kind.isBinary() ? " or " : " to ") + kind.word(shape.digits()));
        }
        // With two digits, to remove one is to place the other.
        return kind.isBinary() && !places
                ? new Effect(open(shape.candidate(cell, Kind.MARKED + Kind.CROSSED - digit), marked), true)
                : new Effect(open(shape.candidate(cell, digit), marked), places);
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
