package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pencilmark.rules.syntax.RuleCondition.Construct;
import org.pencilmark.rules.syntax.RuleCondition.Eval;
import org.pencilmark.rules.syntax.RuleCondition.FactPattern;
import org.pencilmark.rules.syntax.RuleCondition.FromValue;
import org.pencilmark.rules.syntax.RuleCondition.Nested;
import org.pencilmark.rules.syntax.RuleCondition.NotAPattern;
import org.pencilmark.rules.syntax.RuleCondition.Unread;

/** Reads a run of conditions. */
final class ConditionReader {
    private static final String[] CONNECTIVES = {"and", "or", "&&", "||"};

    private final List<Token> tokens;
    private final Findings findings;
    private int next;

    ConditionReader(List<Token> tokens, Findings findings) {
        this.tokens = tokens;
        this.findings = findings;
    }

    List<RuleCondition> read() {
        List<RuleCondition> conditions = new ArrayList<>();
        while (next < tokens.size()) {
            int start = next;
            List<Construct> elements = new ArrayList<>();
            do {
                element().ifPresent(elements::add);
            } while (next < tokens.size()
                    && (peek(-1).is(CONNECTIVES) || peek(0).is(CONNECTIVES) || peek(0).is(";", "@")));
            conditions.add(new RuleCondition(tokens.subList(start, Math.min(next, tokens.size())), elements));
        }
        return conditions;
    }

    private Token peek(int ahead) {
        return Token.at(tokens, next + ahead);
    }

    private Token take() {
        return Token.at(tokens, next++);
    }

    private Construct stopAt(Construct last) {
        next = tokens.size();
        return last;
    }

    private Nested nested(Token label, String keyword, List<Token> inside, List<Token> functions) {
        return new Nested(
                label, keyword, RuleCondition.elementsOf(new ConditionReader(inside, findings).read()), functions);
    }

    /** Empty after a connective or a sign, which it only steps over. */
    private Optional<Construct> element() {
        return switch (peek(0).text()) {
            case "not", "exists", "forall" ->
                Optional.of(
                        new Nested(Token.NONE, take().text(), element().stream().toList(), List.of()));
            case "(" -> Optional.of(nested(Token.NONE, "", take().inside(), List.of()));
            case "eval" -> {
                take();
                yield Optional.of(new Eval(take()));
            }
            case "accumulate", "acc", "groupby" -> Optional.of(accumulate());
            case "if", "do", "over", "?", "/", "" -> Optional.of(stopAt(new Unread()));
            case "and", "or", "&&", "||", ";", ",", "@", "!", ":" -> {
                skipSign();
                yield Optional.empty();
            }
            default -> Optional.of(labelled());
        };
    }

    /** Drools lets one semicolon end a pattern. */
    private void skipSign() {
        Token sign = take();
        if (sign.is(",") || (sign.is(";") && peek(-2).is(";", ""))) {
            findings.syntax(sign.start(), "patterns need nothing between them; remove this `" + sign.text() + "`");
        } else if (sign.is("!")) {
            findings.syntax(sign.start(), "before a pattern, write `not` for !");
        } else if (sign.is("@")) {
            if (!take().is("watch", "Watch")) {
                findings.syntax(sign.start(), DrlReader.MISPLACED_ANNOTATION);
            }
            next += peek(0).is("(") ? 1 : 0;
        }
    }

    private Construct accumulate() {
        String keyword = take().text();
        List<Token> inside = take().inside();
        int functions = Token.find(inside, 0, ";", ",");
        return nested(Token.NONE, keyword, inside.subList(0, functions), inside.subList(functions, inside.size()));
    }

    private Construct labelled() {
        Token label = peek(0);
        Token colon = peek(1);
        boolean lacksColon = label.text().startsWith("$") && colon.isWord() && peek(2).is("(");
        if (colon.is(":", ":=")) {
            next += 2;
        } else if (label.isWord() && (colon.is("=") || lacksColon)) {
            findings.syntax(
                    colon.start(), "a variable is bound with a colon; write " + label.text() + " : before the pattern");
            next += lacksColon ? 1 : 2;
        } else {
            return pattern(Token.NONE, false);
        }
        if (peek(0).is("not", "exists")) {
            findings.syntax(
                    label.start(), "`" + peek(0).text() + "` matches no fact to name; remove " + label.text() + " :");
            return stopAt(new Unread());
        }
        return peek(0).is("(") ? nested(label, "", take().inside(), List.of()) : pattern(label, !colon.is(":"));
    }

    private Construct pattern(Token label, boolean unifies) {
        Token start = peek(0);
        int brackets = Token.afterName(tokens, next);
        List<Token> name = tokens.subList(Math.min(next, brackets), brackets);
        if (start.is("/", "?")) {
            return stopAt(new Unread());
        }
        if (!start.isWord()
                || start.text().startsWith("$")
                || !Token.at(tokens, brackets).is("(")) {
            return stopAt(new NotAPattern(label, peek(-1), name));
        }
        next = brackets;
        return new FactPattern(label, unifies, name, take(), peek(0), peek(0).is("from") ? source() : Optional.empty());
    }

    private Optional<Construct> source() {
        Token from = take();
        if (peek(0).is("accumulate", "acc")) {
            return Optional.of(accumulate());
        } else if (peek(0).is("collect")) {
            return Optional.of(nested(Token.NONE, take().text(), take().inside(), List.of()));
        } else if (peek(0).is("entry", "window")) {
            return Optional.of(stopAt(new Unread()));
        } else if (!peek(0).isOperand() || peek(1).is(":")) {
            findings.syntax(from.start(), "`from` needs a value after it, as in from $cells.each");
            return Optional.empty();
        }
        int start = next;
        do {
            next += peek(0).is("new") ? 2 : 1;
        } while (next < tokens.size() && continuesExpression());
        return Optional.of(new FromValue(tokens.subList(start, Math.min(next, tokens.size()))));
    }

    private boolean continuesExpression() {
        if (!peek(-1).isOperand()) {
            return !peek(1).is(":") || !peek(0).first();
        }
        return peek(0).isGroup()
                ? peek(0).is("[") || (peek(-1).isWord() && !peek(0).first())
                : peek(0).is(".", "+", "-", "*", "/", "%", "&", "|", "?", ":", "#", "<>")
                        || (peek(0).is("!") && peek(1).is("."));
    }
}
