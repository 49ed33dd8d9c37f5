package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.pencilmark.prolog.stream.Output;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;

/** The directives of {@code format/2}, with its column stops. One object formats one text. */
final class Formatter {
    private static final int DEFAULT_COLUMN = 8;
    private static final int DEFAULT_DIGITS = 6;

    private record Fill(int offset, int character) {}

    private final TermText text;
    private final Arithmetic arithmetic;
    private final Iterator<Term> arguments;
    private final Output target;
    private final int firstColumn;
    private final StringBuilder out = new StringBuilder();
    private final List<Fill> fills = new ArrayList<>();

    /** The column of the last stop on this line. */
    private int lastStop;

    Formatter(TermText text, Arithmetic arithmetic, Term arguments, Output target) {
        this.text = text;
        this.arithmetic = arithmetic;
        this.arguments = (Terms.isList(arguments) ? Terms.items(arguments) : List.of(arguments)).iterator();
        this.target = target;
        firstColumn = target.column();
    }

    /** False if the goal of a ~@ fails. What comes before that, or before an error, is written all the same. */
    boolean format(String template) {
        try {
            PrimitiveIterator.OfInt characters = template.codePoints().iterator();
            while (characters.hasNext()) {
                int c = characters.nextInt();
                if (c != '~') {
                    append(Character.toString(c));
                } else if (!directive(characters)) {
                    return false;
                }
            }
            if (arguments.hasNext()) {
                throw error("too many arguments");
            }
            return true;
        } finally {
            target.write(out.toString());
        }
    }

    private boolean directive(PrimitiveIterator.OfInt characters) {
        int number = -1;
        int c = next(characters);
        if (c == '*' || c == '`') {
            number = c == '*' ? count(argument()) : next(characters);
            c = next(characters);
        }
        for (; c >= '0' && c <= '9' && number < 1_000_000; c = next(characters)) {
            number = 10 * Math.max(number, 0) + c - '0';
        }
        // A colon asks for the locale's grouping of digits, and the default locale has none.
        c = c == ':' ? next(characters) : c;
        if (c == '@') {
            Optional<String> written = text.outputOf(argument());
            written.ifPresent(this::append);
            return written.isPresent();
        }
        directive(c, number);
        return true;
    }

    /** The number is -1 if the directive has none. */
    private void directive(int letter, int number) {
        switch (letter) {
            case 'w' -> append(text.write(argument()));
            case 'p' -> append(text.print(argument()));
            case 'q' -> append(text.writeq(argument()));
            case 'k' -> append(text.canonical(argument()));
            case 'W' -> append(text.withOptions(argument(), new Options(argument())));
            case 'a', 's', 'c' -> append(characters(letter, argument()).repeat(letter == 'c' ? Math.abs(number) : 1));
            case 'd', 'D' -> append(NumberFormats.decimal(integer(letter), Math.max(number, 0), letter == 'D'));
            case 'I' -> append(NumberFormats.grouped(integer(letter), number > 0 ? number : 3));
            case 'e', 'f', 'g' ->
                append(NumberFormats.real(
                        arithmetic.evaluate(argument()), letter, number < 0 ? DEFAULT_DIGITS : number));
            case 'r', 'R' -> append(radix(letter, number < 0 ? 8 : number));
            case 'n' -> append("\n".repeat(Math.abs(number)));
            case 'N' -> append(column() == 0 ? "" : "\n");
            case '~' -> append("~");
            case 'i' -> argument();
            case 't' -> fills.add(new Fill(out.length(), number < 0 ? ' ' : number));
            case '|' -> stop(number < 0 ? column() : number);
            case '+' -> stop(lastStop + (number < 0 ? DEFAULT_COLUMN : number));
            default -> throw Errors.existence("format_character", new Atom(Character.toString(letter)));
        }
    }

    private static String characters(int letter, Term argument) {
        try {
            return switch (letter) {
                case 'a' -> Terms.text(argument);
                case 's' -> TextOf.text(argument);
                default -> Character.toString(Terms.character(argument));
            };
        } catch (PrologException e) {
            throw wrongType(letter, argument);
        }
    }

    private BigInteger integer(int letter) {
        Term argument = argument();
        if (arithmetic.evaluate(argument) instanceof Int integer) {
            return integer.big();
        }
        throw wrongType(letter, argument);
    }

    private String radix(int letter, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw error("~r needs a radix from 2 to 36");
        }
        String digits = integer(letter).toString(radix);
        return letter == 'R' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    /** Pads the text since the last stop to a column: evenly at its fills, or else at its end. */
    private void stop(int column) {
        int padding = Math.max(0, column - column());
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

    private void append(String piece) {
        out.append(piece);
        if (piece.contains("\n")) {
            fills.clear();
            lastStop = 0;
        }
    }

    /** After a tab, SWI-Prolog's format counts one column short of the tab stop. */
    private int column() {
        int lineStart = out.lastIndexOf("\n") + 1;
        return out.substring(lineStart)
                .codePoints()
                .reduce(lineStart == 0 ? firstColumn : 0, (column, c) -> c == '\t' ? (column + 1) | 7 : column + 1);
    }

    private Term argument() {
        if (!arguments.hasNext()) {
            throw error("not enough arguments");
        }
        return arguments.next().getTerm();
    }

    private static int count(Term argument) {
        if (!(argument instanceof Int number && number.longValue() >= 0)) {
            throw error("~* needs an integer that is not negative");
        }
        return Terms.size(argument);
    }

    private static int next(PrimitiveIterator.OfInt characters) {
        if (!characters.hasNext()) {
            throw error("the text ends in the middle of a directive");
        }
        return characters.nextInt();
    }

    private static PrologException wrongType(int letter, Term argument) {
        return Errors.of("format_argument_type", new Atom(Character.toString(letter)), argument);
    }

    private static PrologException error(String message) {
        return Errors.of("format", new Atom(message));
    }
}
