package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.prolog.syntax.Lexer.Lexeme;
import org.pencilmark.prolog.syntax.Lexer.TokenType;
import org.pencilmark.prolog.syntax.Operators.Operator;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Words;

/** Reads the clauses of a text one at a time, so that a directive can change the operators for those after it. */
public final class Parser {
    private static final int CLAUSE = 1200;
    private static final String NO_DICTS = "dicts are not supported; use pairs or library(assoc)";

    /**
     * A term as it was read.
     *
     * @param names its named variables, in order
     * @param offset where it starts in the text
     */
    public record Read(Term term, Map<String, Variable> names, int offset) {}

    private final Lexer lexer;
    private final Operators operators;
    private final Function<String, Term> doubleQuotes;
    private final Deque<Lexeme> ahead = new ArrayDeque<>();
    private Map<String, Variable> names = new LinkedHashMap<>();
    private boolean inClause;

    /** Whether commas and bars end the term, as they do in an argument. */
    private boolean inArgument;

    /** The priority of the term that was read last. */
    private int priority;

    public Parser(String text, Operators operators, Function<String, Term> doubleQuotes) {
        lexer = new Lexer(text);
        this.operators = operators;
        this.doubleQuotes = doubleQuotes;
    }

    /** The number that a text spells, with any sign. */
    public static Optional<Term> number(String text) {
        boolean negative = text.startsWith("-");
        String digits = negative || text.startsWith("+") ? text.substring(1) : text;
        try {
            Lexeme token = new Lexer(digits).next();
            return Optional.ofNullable(token.text().equals(digits) ? token.number() : null)
                    .map(number -> negative ? negate(number) : number);
        } catch (SyntaxException e) {
            return Optional.empty();
        }
    }

    /**
     * For a text that arrives in pieces: -1 if it has a full stop that ends a clause. Otherwise, the offset of its last
     * token, which the next piece may continue. What comes before that need not be looked at again.
     */
    public static int unfinishedFrom(String text) {
        Lexer lexer = new Lexer(text);
        int last = 0;
        while (true) {
            try {
                Lexeme token = lexer.next();
                if (token.kind() == TokenType.END || token.kind() == TokenType.END_OF_TEXT) {
                    return token.kind() == TokenType.END ? -1 : last;
                }
                last = token.offset();
            } catch (SyntaxException e) {
                // It is reported when the whole clause is read.
            }
        }
    }

    /** Whether nothing but blanks and comments is left. */
    public boolean isAtEnd() {
        return peek().kind() == TokenType.END_OF_TEXT;
    }

    /** The first term of the text, up to a full stop or the end. */
    public Read first() {
        Read read = read();
        if (peek().kind() != TokenType.END && !isAtEnd()) {
            throw unexpected(peek(), "an operator, a comma or the end");
        }
        return read;
    }

    /** The next clause; empty at the end. After a {@link SyntaxException}, the next call starts behind that clause. */
    public Optional<Read> next() {
        skipBrokenClause();
        inClause = true;
        if (peek().kind() == TokenType.END_OF_TEXT) {
            return Optional.empty();
        }
        Read read = read();
        if (peek().kind() != TokenType.END) {
            throw unexpected(peek(), "an operator, a comma or a full stop");
        }
        take();
        return Optional.of(read);
    }

    /** The whole text as one term. The full stop may be left out. */
    public Read whole() {
        Read read = read();
        if (peek().kind() == TokenType.END) {
            take();
        }
        if (peek().kind() != TokenType.END_OF_TEXT) {
            throw unexpected(peek(), "an operator, a comma or the end");
        }
        return read;
    }

    private Read read() {
        names = new LinkedHashMap<>();
        inArgument = false;
        int offset = peek().offset();
        try {
            return new Read(term(CLAUSE), names, offset);
        } catch (StackOverflowError e) {
            throw new SyntaxException("the term is nested too deeply", offset);
        }
    }

    private void skipBrokenClause() {
        while (inClause) {
            try {
                take();
            } catch (SyntaxException e) {
                // One error a clause is enough.
                ahead.clear();
            }
        }
    }

    private Term term(int most) {
        Term left = primary(most);
        while (true) {
            String name = operatorName(peek());
            Operator infix = operators.infix(name);
            Operator postfix = operators.postfix(name);
            if (infix != null && fits(infix, most) && !(postfix != null && endsTerm(second()))) {
                take();
                left = new Compound(name, left, term(infix.rightPriority()));
                priority = infix.priority();
            } else if (postfix != null && fits(postfix, most)) {
                take();
                left = new Compound(name, left);
                priority = postfix.priority();
            } else {
                return left;
            }
        }
    }

    private boolean fits(Operator operator, int most) {
        return operator.priority() <= most && priority <= operator.leftPriority();
    }

    /** The empty string for a token that is no operator here. */
    private String operatorName(Lexeme token) {
        boolean separator = token.is(",") || token.is("|");
        return token.kind() == TokenType.NAME || (separator && !inArgument) ? token.text() : "";
    }

    private Term primary(int most) {
        Lexeme token = peek();
        if (endsTerm(token)) {
            throw unexpected(token, "a term");
        }
        take();
        if (token.kind() == TokenType.NAME || token.kind() == TokenType.QUOTED_NAME) {
            return named(token, most);
        }
        Term term = switch (token.kind()) {
            case NUMBER -> Objects.requireNonNull(token.number());
            case VARIABLE ->
                token.text().equals("_")
                        ? Variable.create()
                        : names.computeIfAbsent(token.text(), name -> Variable.create());
            case STRING -> doubleQuotes.apply(token.text());
            case CODES -> Terms.codes(token.text());
            default -> bracketed(token);
        };
        priority = 0;
        return term;
    }

    private Term named(Lexeme token, int most) {
        String name = token.text();
        Lexeme next = peek();
        priority = 0;
        if (next.is("(") && next.tight()) {
            return compound(name);
        }
        if (token.kind() == TokenType.NAME && name.equals("-") && next.kind() == TokenType.NUMBER && next.tight()) {
            return negate(Objects.requireNonNull(take().number()));
        }
        Operator prefix = token.kind() == TokenType.NAME ? operators.prefix(name) : null;
        if (prefix == null || endsTerm(next) || isInfixHere(next)) {
            return new Atom(name);
        }
        Term operand = term(Math.min(most, prefix.rightPriority()));
        priority = Math.min(most, prefix.priority());
        return new Compound(name, operand);
    }

    /** Whether the token after a prefix operator makes that operator a plain atom, as in {@code - = X}. */
    private boolean isInfixHere(Lexeme token) {
        return token.kind() == TokenType.NAME
                && operators.infix(token.text()) != null
                && operators.prefix(token.text()) == null
                && !endsTerm(second())
                && !(second().is("(") && second().tight());
    }

    private Term compound(String name) {
        if (name.isEmpty()) {
            throw new SyntaxException("a compound term needs a name", peek().offset());
        }
        take();
        List<Term> arguments = peek().is(")") ? List.of() : arguments();
        expect(")", "a comma or )");
        priority = 0;
        return new Compound(name, arguments.toArray(new Term[0]));
    }

    private Term bracketed(Lexeme open) {
        if (open.is("[")) {
            List<Term> items = peek().is("]") ? List.of() : arguments();
            Term tail = Atom.NIL;
            if (peek().is("|")) {
                take();
                tail = inner(true);
            }
            expect("]", "a comma, | or ]");
            return items.isEmpty() && peek().is("(") && peek().tight() ? compound("[]") : Terms.list(items, tail);
        }
        if (open.is("{") && peek().is("}")) {
            take();
            return peek().is("(") && peek().tight() ? compound("{}") : new Atom("{}");
        }
        Term inner = inner(false);
        expect(open.is("(") ? ")" : "}", "an operator or " + (open.is("(") ? ")" : "}"));
        return open.is("(") ? inner : new Compound("{}", inner);
    }

    private List<Term> arguments() {
        List<Term> arguments = new ArrayList<>(List.of(inner(true)));
        while (peek().is(",")) {
            take();
            arguments.add(inner(true));
        }
        return arguments;
    }

    private Term inner(boolean argument) {
        boolean outer = inArgument;
        inArgument = argument;
        Term term = term(CLAUSE);
        inArgument = outer;
        return term;
    }

    private static boolean endsTerm(Lexeme token) {
        return token.kind() == TokenType.END
                || token.kind() == TokenType.END_OF_TEXT
                || (token.kind() == TokenType.PUNCTUATION && !"([{".contains(token.text()));
    }

    private static Term negate(Term number) {
        return number instanceof Int integer
                ? Int.from(integer.big().negate())
                : new Real(-((Real) number).doubleValue());
    }

    private void expect(String punctuation, String wanted) {
        if (!peek().is(punctuation)) {
            throw unexpected(peek(), wanted);
        }
        take();
    }

    private SyntaxException unexpected(Lexeme token, String wanted) {
        if (token.tight() && token.is("{")) {
            return new SyntaxException("a { straight after a term would start a dict, and " + NO_DICTS, token.offset());
        } else if (token.kind() == TokenType.NAME && token.text().equals(".")) {
            return new SyntaxException(
                    "a full stop needs a blank or a line end after it; if this is a dict's key, " + NO_DICTS,
                    token.offset());
        } else if (token.kind() == TokenType.NAME && operators.infix(token.text()) != null) {
            return new SyntaxException(
                    "the operator " + token.text() + " clashes with the one before it; add brackets", token.offset());
        }
        String found = token.kind() == TokenType.END_OF_TEXT
                ? "the end of the text"
                : token.kind() == TokenType.END ? "a full stop" : Words.quote(token.text());
        return new SyntaxException("expected " + wanted + ", but found " + found, token.offset());
    }

    private Lexeme peek() {
        if (ahead.isEmpty()) {
            ahead.add(lexer.next());
        }
        return ahead.getFirst();
    }

    private Lexeme second() {
        peek();
        if (ahead.size() == 1) {
            ahead.add(lexer.next());
        }
        return ahead.getLast();
    }

    private Lexeme take() {
        Lexeme token = peek();
        inClause = token.kind() != TokenType.END && token.kind() != TokenType.END_OF_TEXT;
        return ahead.removeFirst();
    }
}
