package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.function.UnaryOperator;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;

/** The directives of {@code format/2}, with its column stops. One object formats one text. */
public final class Formatter {
    private static final int DEFAULT_COLUMN = 8;
    private static final int DEFAULT_DIGITS = 6;

    private record Fill(int offset, int character) {}

    private final Operators operators;
    private final Iterator<Term> arguments;
    private final UnaryOperator<Term> evaluate;
    private final int firstColumn;
    private final StringBuilder out = new StringBuilder();
    private final List<Fill> fills = new ArrayList<>();

    /** The column of the last stop on this line. */
    private int lastStop;

    /** The text will start at {@code column} of its line; {@code evaluate} gives an expression's number. */
    public Formatter(Operators operators, Term arguments, UnaryOperator<Term> evaluate, int column) {
        this.operators = operators;
        this.arguments = (Terms.isList(arguments) ? Terms.items(arguments) : List.of(arguments)).iterator();
        this.evaluate = evaluate;
        firstColumn = column;
    }

    public String format(String template) {
        PrimitiveIterator.OfInt characters = template.codePoints().iterator();
        while (characters.hasNext()) {
            int c = characters.nextInt();
            if (c != '~') {
                append(Character.toString(c));
                continue;
            }
            int number = -1;
            c = next(characters);
            if (c == '*' || c == '`') {
                number = c == '*' ? Terms.size(argument()) : next(characters);
                c = next(characters);
            }
            for (; c >= '0' && c <= '9' && number < 1_000_000; c = next(characters)) {
                number = 10 * Math.max(number, 0) + c - '0';
            }
            directive(c, number);
        }
        if (arguments.hasNext()) {
            throw error("too many arguments");
        }
        return out.toString();
    }

    /** The number is -1 if the directive has none. */
    private void directive(int letter, int number) {
        switch (letter) {
            case 'w' -> append(TermWriter.text(operators, TermWriter.WRITE, argument()));
            case 'p', 'q' -> append(TermWriter.text(operators, TermWriter.WRITEQ, argument()));
            case 'k' -> append(TermWriter.text(operators, TermWriter.CANONICAL, argument()));
            case 'a' -> append(Terms.text(argument()));
            case 's' -> append(Terms.characters(argument()));
            case 'c' -> append(Character.toString(Terms.character(argument())).repeat(Math.abs(number)));
            case 'd', 'D' -> append(integer(Math.max(number, 0), letter == 'D'));
            case 'e', 'f', 'g' -> append(real(letter, number < 0 ? DEFAULT_DIGITS : number));
            case 'r', 'R' -> append(radix(number, letter == 'R'));
            case 'n' -> append("\n".repeat(Math.abs(number)));
            case 'N' -> append(column() == 0 ? "" : "\n");
            case '~' -> append("~");
            case 'i' -> argument();
            case 't' -> fills.add(new Fill(out.length(), number < 0 ? ' ' : number));
            case '|' -> stop(number < 0 ? column() : number);
            case '+' -> stop(lastStop + (number < 0 ? DEFAULT_COLUMN : number));
            default -> throw error("unknown directive ~" + Character.toString(letter));
        }
    }

    private String integer(int decimals, boolean grouped) {
        Int integer = Terms.integer(evaluate.apply(argument()));
        return String.format(
                Locale.ROOT,
                grouped ? "%,." + decimals + "f" : "%." + decimals + "f",
                new BigDecimal(integer.big(), decimals));
    }

    private String real(int letter, int digits) {
        Term number = evaluate.apply(argument());
        if (number instanceof Real real && !Double.isFinite(real.doubleValue())) {
            return real.toString();
        }
        BigDecimal exact = number instanceof Int integer
                ? new BigDecimal(integer.big())
                : new BigDecimal(((Real) number).doubleValue());
        if (letter == 'g') {
            return exact.round(new MathContext(DEFAULT_DIGITS))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return letter == 'f'
                ? exact.setScale(digits, RoundingMode.HALF_EVEN).toPlainString()
                : String.format(Locale.ROOT, "%." + digits + (char) letter, exact.doubleValue());
    }

    private String radix(int radix, boolean upper) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw error("~r needs a radix from 2 to 36");
        }
        String digits = Terms.integer(argument()).big().toString(radix);
        return upper ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    /** Pads the text since the last stop to a column: evenly at its fills, or else at its end. */
    private void stop(int target) {
        int padding = Math.max(0, target - column());
        if (fills.isEmpty()) {
            fills.add(new Fill(out.length(), ' '));
        }
        for (int i = fills.size() - 1; i >= 0; i--) {
            int share = padding / fills.size() + (fills.size() - i <= padding % fills.size() ? 1 : 0);
            out.insert(
                    fills.get(i).offset(),
                    Character.toString(fills.get(i).character()).repeat(share));
        }
        fills.clear();
        lastStop = column();
    }

    private void append(String text) {
        out.append(text);
        if (text.contains("\n")) {
            fills.clear();
            lastStop = 0;
        }
    }

    private int column() {
        int lineStart = out.lastIndexOf("\n") + 1;
        return (lineStart == 0 ? firstColumn : 0) + out.codePointCount(lineStart, out.length());
    }

    private Term argument() {
        if (!arguments.hasNext()) {
            throw error("not enough arguments");
        }
        return arguments.next().getTerm();
    }

    private static int next(PrimitiveIterator.OfInt characters) {
        if (!characters.hasNext()) {
            throw error("the text ends in the middle of a directive");
        }
        return characters.nextInt();
    }

    private static PrologException error(String message) {
        return Errors.of("format", new Atom(message));
    }
}
