package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.pencilmark.prolog.syntax.Operators.Operator;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Handle;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Str;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Writes a term as SWI-Prolog does. One object writes one term. */
public final class TermWriter {
    /** The options of write/1, writeq/1 and write_canonical/1. */
    public static final Set<WriteOption> WRITE = Set.of(WriteOption.NUMBER_VARIABLES);

    public static final Set<WriteOption> WRITEQ = Set.of(WriteOption.NUMBER_VARIABLES, WriteOption.QUOTED);
    public static final Set<WriteOption> CANONICAL =
            Set.of(WriteOption.IGNORE_OPERATORS, WriteOption.IGNORE_BRACES, WriteOption.QUOTED);

    private static final int ARGUMENT = 999;
    private static final String ESCAPED = "\u0007\b\t\n\u000b\f\r";
    private static final String ESCAPES = "abtnvfr";

    /** How to write. */
    public enum WriteOption {
        /** So that it reads back. */
        QUOTED,
        /** Every compound but a list as a name with arguments. */
        IGNORE_OPERATORS,
        /** {a} as {}(a). */
        IGNORE_BRACES,
        /** '$VAR'(0) as A, and '$VAR'('Name') as Name. */
        NUMBER_VARIABLES,
        /** With a blank after each comma between arguments, as the top level does. */
        SPACED
    }

    private final Operators operators;
    private final Set<WriteOption> options;
    private final Function<Variable, String> names;
    private final StringBuilder out = new StringBuilder();
    private Function<Term, Optional<String>> portrayal = term -> Optional.empty();
    private int deepest = Integer.MAX_VALUE;
    private int depth;

    public TermWriter(Operators operators, Set<WriteOption> options, Function<Variable, String> names) {
        this.operators = operators;
        this.options = options;
        this.names = names;
    }

    /** With each variable named by its number. */
    public static String text(Operators operators, Set<WriteOption> options, Term term) {
        return new TermWriter(operators, options, TermWriter::numbered).write(term, 1200);
    }

    /** The name of a variable that has no other. */
    public static String numbered(Variable variable) {
        return "_" + variable.number();
    }

    /** Names a term's variables A, B and so on, and those that appear only once _. */
    public static Function<Variable, String> lettered(Term term) {
        Map<Variable, String> names = new HashMap<>();
        Terms.occurrences(term).forEach((variable, count) -> {
            if (count > 1) {
                names.put(variable, letters(names.size()));
            }
        });
        return variable -> names.getOrDefault(variable, "_");
    }

    /** Adds a full stop, after a blank if it would otherwise join the last token. */
    public static String withFullStop(String text) {
        return text + (!text.isEmpty() && Lexer.isSymbol(text.charAt(text.length() - 1)) ? " ." : ".");
    }

    /** A to Z for 0 to 25, then A1 and so on. */
    public static String letters(long number) {
        return (char) ('A' + number % 26) + (number < 26 ? "" : Long.toString(number / 26));
    }

    /** Writes "..." for what is nested deeper. Each item of a list counts as deeper than the one before. */
    public TermWriter downTo(int maxDepth) {
        deepest = maxDepth;
        return this;
    }

    /** Asks the function first for the text of the term, and of each part of it. */
    public TermWriter portraying(Function<Term, Optional<String>> text) {
        portrayal = text;
        return this;
    }

    /** In brackets if its priority is above {@code most}. */
    public String write(Term term, int most) {
        term(term, most);
        return out.toString();
    }

    private void term(Term any, int most) {
        Term term = any.getTerm();
        if (++depth > deepest) {
            token("...");
        } else {
            Optional<String> portrayed = term instanceof Variable ? Optional.empty() : portrayal.apply(term);
            if (portrayed.isPresent()) {
                out.append(portrayed.get());
            } else {
                plain(term, most);
            }
        }
        depth--;
    }

    private void plain(Term term, int most) {
        if (term instanceof Variable variable) {
            token(names.apply(variable));
        } else if (term instanceof Compound compound) {
            compound(compound, most);
        } else if (term instanceof Atom atom) {
            bracket(most < ARGUMENT && operators.isOperator(atom.getName()), () -> token(atom(atom.getName())));
        } else if (term instanceof Str text && options.contains(WriteOption.QUOTED)) {
            token(quote(text.getName(), '"'));
        } else if (term instanceof Handle handle) {
            out.append(handle.getName());
        } else {
            token(Terms.text(term));
        }
    }

    private void compound(Compound term, int most) {
        Optional<String> variable = options.contains(WriteOption.NUMBER_VARIABLES) && term.is("$VAR", 1)
                ? variableName(term.arg(0))
                : Optional.empty();
        if (term.isListCell()) {
            list(term);
        } else if (variable.isPresent()) {
            token(variable.get());
        } else if (term.is("{}", 1) && !options.contains(WriteOption.IGNORE_BRACES)) {
            token("{");
            term(term.arg(0), 1200);
            out.append('}');
        } else if (options.contains(WriteOption.IGNORE_OPERATORS) || !operation(term, most)) {
            token(atom(term.getName()));
            out.append('(');
            for (int i = 0; i < term.getArity(); i++) {
                out.append(i == 0 ? "" : comma());
                term(term.arg(i), ARGUMENT);
            }
            out.append(')');
        }
    }

    private static Optional<String> variableName(Term number) {
        if (number instanceof Int n && n.isSmall()) {
            return Optional.of(
                    n.longValue() >= 0 ? letters(n.longValue()) : "S_" + n.big().negate());
        }
        return number instanceof Atom name && Lexer.isVariableName(name.getName())
                ? Optional.of(name.getName())
                : Optional.empty();
    }

    private void list(Compound list) {
        int outer = depth;
        token("[");
        term(list.arg(0), ARGUMENT);
        Term rest = list.arg(1);
        CycleGuard guard = new CycleGuard();
        for (depth++; rest instanceof Compound cell && cell.isListCell() && depth < deepest; depth++) {
            guard.step();
            out.append(comma());
            term(cell.arg(0), ARGUMENT);
            rest = cell.arg(1);
        }
        if (!Terms.isNil(rest)) {
            out.append('|');
            term(rest, ARGUMENT);
        }
        out.append(']');
        depth = outer;
    }

    private String comma() {
        return options.contains(WriteOption.SPACED) ? ", " : ",";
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
            out.append(comma());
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
        if (name.isEmpty() || name.equals(".") || name.startsWith("/*")) {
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
            } else if (ESCAPED.indexOf(c) >= 0) {
                quoted.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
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
}
