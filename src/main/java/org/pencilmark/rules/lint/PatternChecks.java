package org.pencilmark.rules.lint;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.rules.drools.DroolsSymptom;
import org.pencilmark.rules.syntax.Findings;
import org.pencilmark.rules.syntax.Token;

/** Checks the tests inside a pattern, and the source that it is matched against. */
record PatternChecks(Scope scope, Vocabulary vocabulary, Findings findings) {
    /** The operators and signs that a test can have in DRL, but not in Java. */
    private static final String[] ONLY_DRL = {
        "in",
        "notin",
        "memberOf",
        "matches",
        "contains",
        "excludes",
        "soundslike",
        "str",
        "isA",
        "after",
        "before",
        "#",
        ":",
        ":=",
        ";",
        "[",
        "{"
    };

    private static final String[] COMPARISONS = {"==", "!=", "<", "<=", ">", ">="};

    void checkTests(ValueType type, Token brackets, boolean outermost) {
        List<Token> inside = brackets.inside();
        boolean casts = Token.all(inside).anyMatch(token -> token.is("instanceof", "#"));
        List<List<Token>> tests = Token.split(inside, ",");
        if (!inside.isEmpty() && tests.stream().anyMatch(List::isEmpty)) {
            int spare = 0;
            while (!inside.get(spare).is(",")
                    || !(spare == 0 || Token.at(inside, spare + 1).is(",", ""))) {
                spare++;
            }
            findings.syntax(inside.get(spare).start(), "a `,` stands only between two tests; remove this one");
        }
        for (List<Token> test : tests) {
            if (!test.isEmpty()) {
                checkTest(casts ? ValueType.UNKNOWN : type, test, outermost);
            }
        }
    }

    private void checkTest(ValueType fact, List<Token> tokens, boolean outermost) {
        boolean binds = Token.at(tokens, 1).is(":", ":=") && tokens.size() > 2;
        Snippet snippet = new Snippet(tokens.subList(binds ? 2 : 0, tokens.size()));
        Optional<Expression> parsed = snippet.expression();
        ValueType type = ValueType.UNKNOWN;
        if (binds && isReversed(fact, tokens)) {
            String variable = tokens.get(2).text();
            Token field = tokens.get(0);
            findings.meaning(field.start(), "the variable comes first; write " + variable + " : " + field.text());
            scope.declare(variable, ValueType.UNKNOWN);
        } else if (parsed.isEmpty()) {
            unreadable(snippet);
        } else if (!binds && tokens.get(0).text().startsWith("$") && isUnboundBeforeEquals(tokens)) {
            findings.syntax(tokens.get(1).start(), "a variable is bound with a colon; write : for =");
            scope.declare(tokens.get(0).text(), ValueType.UNKNOWN);
        } else {
            type = expressions(snippet, Optional.of(fact)).typeOf(parsed.get());
            checkForm(snippet, parsed.get(), type, binds);
        }
        if (binds) {
            // In "$n : count > 2" the variable stands for the count.
            boolean plain = parsed.filter(node -> !node.isBinaryExpr()).isPresent();
            scope.bind(
                    tokens.get(0),
                    plain ? type : ValueType.UNKNOWN,
                    outermost && tokens.get(1).is(":"));
        }
    }

    private boolean isReversed(ValueType fact, List<Token> tokens) {
        return tokens.size() == 3
                && tokens.get(2).text().startsWith("$")
                && scope.isUnbound(tokens.get(2).text())
                && fact.field(tokens.get(0).text()).isPresent();
    }

    private boolean isUnboundBeforeEquals(List<Token> tokens) {
        return Token.at(tokens, 1).is("=") && scope.find(tokens.get(0).text()).isEmpty();
    }

    private void unreadable(Snippet snippet) {
        List<Token> all = Token.all(snippet.tokens).toList();
        for (Token token : snippet.tokens) {
            if (token.is("contains", "memberOf")) {
                findings.suspect(token.start(), "a set is asked with has, as in cells.has($cell)", token.text());
            }
        }
        if (Token.at(all, 0).is("/")
                || IntStream.range(0, all.size()).anyMatch(i -> isOnlyDrl(Token.at(all, i - 1), all.get(i)))) {
            if (all.stream().anyMatch(token -> token.is(":", ":=", ";"))) {
                scope.markIncomplete();
            }
        } else {
            snippet.explainFailure(false, findings);
        }
    }

    /** Besides its operators, DRL has {@code a!.b}, {@code a.(b, c)}, {@code a > 1 && < 3} and durations such as 5m. */
    private static boolean isOnlyDrl(Token before, Token token) {
        String text = token.text();
        return token.is(ONLY_DRL)
                || (before.is("!") && token.is("."))
                || (before.is(".") && token.is("("))
                || (before.is("&&", "||", "(") && token.is(COMPARISONS))
                || (Character.isDigit(text.charAt(0)) && Character.isLetter(text.charAt(text.length() - 1)));
    }

    private void checkForm(Snippet snippet, Expression test, ValueType type, boolean binds) {
        if (binds) {
            String advice = "a binding inside a pattern cannot use another variable; name the value in a pattern of"
                    + " its own, as in $name : "
                    + (type.isKnown() ? type.boxed().getSimpleName() : "Cells") + "() from ...";
            variableIn(test)
                    .ifPresent(variable -> findings.suspect(
                            snippet.start(variable), advice, DroolsSymptom.VARIABLE_IN_BINDING.words(variable)));
            return;
        }
        new OperatorChecks(findings, false).requireTest(type, snippet.start(test));
        for (BinaryExpr comparison : test.findAll(BinaryExpr.class)) {
            Expression left = comparison.getLeft();
            if (List.of(COMPARISONS).contains(comparison.getOperator().asString()) && !startsWithVariable(left)) {
                variableIn(left)
                        .ifPresent(variable -> findings.suspect(
                                snippet.start(left),
                                "a comparison cannot start with a field and pass it " + variable
                                        + "; start with the variable, as in $a.digits.common(digits).size == 1,"
                                        + " or name the value with `from`",
                                DroolsSymptom.VARIABLE_AFTER_FIELD.words(variable)));
            }
        }
    }

    private Optional<NameExpr> variableIn(Expression node) {
        return node.findFirst(
                NameExpr.class, name -> scope.find(name.getNameAsString()).isPresent());
    }

    private boolean startsWithVariable(Expression node) {
        if (node instanceof FieldAccessExpr field) {
            return startsWithVariable(field.getScope());
        }
        if (node instanceof MethodCallExpr call) {
            return call.getScope().filter(this::startsWithVariable).isPresent();
        }
        return node instanceof NameExpr name
                && scope.find(name.getNameAsString()).isPresent();
    }

    void checkEval(Token brackets) {
        if (!brackets.inside().isEmpty()) {
            Snippet snippet = new Snippet(brackets.inside());
            ExpressionChecks checks = expressions(snippet, Optional.empty());
            snippet.expression().ifPresentOrElse(checks::checkTest, () -> unreadable(snippet));
        }
    }

    /** Checks what follows `from`, which is at least one token. */
    void checkSource(ValueType wanted, List<Token> tokens) {
        Snippet snippet = new Snippet(tokens);
        Optional<Expression> parsed = snippet.expression();
        if (parsed.isEmpty()) {
            unreadable(snippet);
            return;
        }
        ValueType given = expressions(snippet, Optional.empty()).typeOf(parsed.get());
        // Drools lets an unknown name pass here. Before a capital, though, it may be a package's.
        if (Token.all(tokens).noneMatch(Token::isCapitalised)) {
            parsed.get().findAll(NameExpr.class).forEach(name -> findings.escalate(snippet.start(name)));
        } else if (!startsWithVariable(parsed.get())) {
            findings.suspect(
                    tokens.get(0).start(),
                    "what follows `from` must start with a variable, as in $cell.digits.plus($digit); or work the"
                            + " value out after `then`",
                    DroolsSymptom.STATIC_SOURCE.words(""));
        }
        checkMatch(wanted, given, tokens);
    }

    private void checkMatch(ValueType wanted, ValueType given, List<Token> tokens) {
        ValueType tried = given.isList() ? given.element() : given;
        if (wanted.isList() || !wanted.excludes(tried)) {
            return;
        }
        String cause = "this gives " + given + ", so " + wanted + "() can never match; ";
        Token last = tokens.get(tokens.size() - (tokens.get(tokens.size() - 1).is("(") && tokens.size() > 1 ? 2 : 1));
        if (holds(tried, wanted) && !given.isList()) {
            findings.silent(tokens.get(0).start(), cause + "add .each to try each member");
        } else if (last.is("each") && holds(wanted, tried)) {
            findings.silent(
                    last.start(),
                    cause + "remove .each to name the whole set, or match " + tried + "() for each member");
        } else {
            findings.silent(
                    tokens.get(0).start(),
                    cause + "match " + tried.boxed().getSimpleName() + "() instead, or change what follows `from`");
        }
    }

    private static boolean holds(ValueType set, ValueType member) {
        return set.member().filter(type -> type.boxed() == member.boxed()).isPresent();
    }

    /** Sets and numbers are values that facts have; nothing puts them in the session, unless a rule does. */
    void checkWithoutSource(ValueType type, int offset) {
        boolean set = type.isSet()
                && Stream.of("plus", "common", "without")
                        .noneMatch(name -> type.methods(name).isEmpty());
        if ((set || type.raw() == Integer.class) && vocabulary.insertsOnlyNewObjects(type.name())) {
            findings.silent(
                    offset,
                    type + " is never a fact by itself; say where it comes from, as in " + type + "() from $a"
                            + (set ? "..." : ".digits.each"));
        }
    }

    private ExpressionChecks expressions(Snippet snippet, Optional<ValueType> fact) {
        return new ExpressionChecks(snippet, scope, vocabulary, findings, false, fact);
    }
}
