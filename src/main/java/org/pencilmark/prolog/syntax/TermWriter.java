package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pencilmark.prolog.syntax.Operators.Operator;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Writes a term as SWI-Prolog does. One object writes one term. */
public final class TermWriter {
    /** The options of write/1, writeq/1 and write_canonical/1. */
    public static final Set<WriteOption> WRITE = Set.of(WriteOption.NUMBER_VARIABLES);

    public static final Set<WriteOption> WRITEQ = Set.of(WriteOption.NUMBER_VARIABLES, WriteOption.QUOTED);
    public static final Set<WriteOption> CANONICAL = Set.of(WriteOption.IGNORE_OPERATORS, WriteOption.QUOTED);

    private static final int ARGUMENT = 999;

    /** How to write. */
    public enum WriteOption {
        /** So that it reads back. */
        QUOTED,
        /** Every compound but a list as a name with arguments. */
        IGNORE_OPERATORS,
        /** '$VAR'(0) as A. */
        NUMBER_VARIABLES,
        /** With a blank after each comma between arguments, as the top level does. */
        SPACED
    }

    private final Operators operators;
    private final Set<WriteOption> options;
    private final Function<Variable, String> names;
    private final StringBuilder out = new StringBuilder();

    public TermWriter(Operators operators, Set<WriteOption> options, Function<Variable, String> names) {
        this.operators = operators;
        this.options = options;
        this.names = names;
    }

    /** With each variable named by its number. */
    public static String text(Operators operators, Set<WriteOption> options, Term term) {
        return new TermWriter(operators, options, variable -> "_G" + variable.number()).write(term, 1200);
    }

    /** A to Z for 0 to 25, then A1 and so on. */
    public static String letters(long number) {
        return (char) ('A' + number % 26) + (number < 26 ? "" : Long.toString(number / 26));
    }

    /** In brackets if its priority is above {@code most}. */
    public String write(Term term, int most) {
        term(term, most);
        return out.toString();
    }

    private void term(Term any, int most) {
        Term term = any.getTerm();
        if (term instanceof Variable variable) {
            token(names.apply(variable));
        } else if (term instanceof Compound compound) {
            compound(compound, most);
        } else if (term instanceof Atom atom) {
            bracket(most < ARGUMENT && operators.isOperator(atom.getName()), () -> token(atom(atom.getName())));
        } else if (term instanceof Str text && options.contains(WriteOption.QUOTED)) {
            token(quote(text.getName(), '"'));
        } else {
            token(Terms.text(term));
        }
    }

    private void compound(Compound term, int most) {
        if (term.isListCell()) {
            token("[");
            Term tail = Terms.walk(term, new Separated());
            if (!Terms.isNil(tail)) {
                out.append('|');
                term(tail, ARGUMENT);
            }
            out.append(']');
        } else if (options.contains(WriteOption.NUMBER_VARIABLES)
                && term.is("$VAR", 1)
                && term.arg(0) instanceof Int n
                && n.longValue() >= 0) {
            token(letters(n.longValue()));
        } else if (options.contains(WriteOption.NUMBER_VARIABLES) && term.is("$VAR", 1) && Atom.is(term.arg(0), "_")) {
            token("_");
        } else if (term.is("{}", 1)) {
            token("{");
            term(term.arg(0), 1200);
            out.append('}');
        } else if (options.contains(WriteOption.IGNORE_OPERATORS) || !operation(term, most)) {
            token(atom(term.getName()));
            out.append('(');
            Stream.of(Terms.arguments(term)).forEach(new Separated());
            out.append(')');
        }
    }

    /** False if the term's name is no operator. */
    private boolean operation(Compound term, int most) {
        Operator infix = term.getArity() == 2 ? operators.infix(term.getName()) : null;
        Operator prefix = term.getArity() == 1 ? operators.prefix(term.getName()) : null;
        Operator postfix = term.getArity() == 1 ? operators.postfix(term.getName()) : null;
        if (infix != null) {
            bracket(infix.priority() > most, () -> infix(term, infix));
        } else if (prefix != null) {
            bracket(prefix.priority() > most, () -> prefix(term.arg(0), prefix));
        } else if (postfix != null) {
            bracket(postfix.priority() > most, () -> {
                term(term.arg(0), postfix.leftPriority());
                token(atom(term.getName()));
            });
        }
        return infix != null || prefix != null || postfix != null;
    }

    private void infix(Compound term, Operator operator) {
        String name = operator.name();
        operand(term.arg(0), operator.leftPriority());
        if (name.equals(",")) {
            out.append(options.contains(WriteOption.SPACED) ? ", " : ",");
        } else {
            int before = out.length();
            String text = name.equals("|") ? name : atom(name);
            token(text);
            // A blank that had to go before the operator goes after it too.
            out.append(out.length() > before + text.length() ? " " : "");
        }
        operand(term.arg(1), operator.rightPriority());
    }

    private void prefix(Term operand, Operator operator) {
        token(atom(operator.name()));
        int start = out.length();
        operand(operand, operator.rightPriority());
        char first = start < out.length() ? out.charAt(start) : ' ';
        if (first == '(' || first == '{' || (operator.name().equals("-") && Character.isDigit(first))) {
            out.insert(start, ' ');
        }
    }

    private void operand(Term term, int most) {
        term(term, term instanceof Atom ? 0 : most);
    }

    private void bracket(boolean needed, Runnable inside) {
        if (needed) {
            out.append('(');
        }
        inside.run();
        if (needed) {
            out.append(')');
        }
    }

    /** Appends the text, after a blank if it would otherwise join the token before it. */
    private void token(String text) {
        if (!out.isEmpty() && !text.isEmpty()) {
            char last = out.charAt(out.length() - 1);
            char first = text.charAt(0);
            boolean words = Lexer.isWordCharacter(last) && Lexer.isWordCharacter(first);
            if (words || (Lexer.isSymbol(last) && Lexer.isSymbol(first)) || (last == '\'' && first == '\'')) {
                out.append(' ');
            }
        }
        out.append(text);
    }

    private String atom(String name) {
        return !options.contains(WriteOption.QUOTED) || isPlain(name) ? name : quote(name, '\'');
    }

    private static boolean isPlain(String name) {
        if (name.isEmpty() || name.equals(".")) {
            return false;
        }
        int first = name.codePointAt(0);
        return (Character.isLetter(first)
                        && !Character.isUpperCase(first)
                        && name.codePoints().allMatch(Lexer::isWordCharacter))
                || name.codePoints().allMatch(Lexer::isSymbol)
                || Set.of("[]", "{}", "!", ";").contains(name);
    }

    private static String quote(String text, char mark) {
        StringBuilder quoted = new StringBuilder().append(mark);
        text.codePoints().forEach(c -> {
            if (c == mark || c == '\\') {
                quoted.append('\\').appendCodePoint(c);
            } else if (c == '\n' || c == '\t' || c == '\r') {
                quoted.append(c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r");
            } else if (Character.isISOControl(c)) {
                quoted.append("\\x")
                        .append(Integer.toHexString(c).toUpperCase(Locale.ROOT))
                        .append('\\');
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append(mark).toString();
    }

    /** Writes arguments, with commas between them. */
    private final class Separated implements Consumer<Term> {
        private boolean first = true;

        @Override
        public void accept(Term argument) {
            out.append(first ? "" : options.contains(WriteOption.SPACED) ? ", " : ",");
            first = false;
            term(argument, ARGUMENT);
        }
    }
}
