package org.pencilmark.rules.lint;

import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Words;

/** Reads a run of conditions, and binds their variables. It gives up at the first that it does not understand. */
final class ConditionChecks {
    private static final List<String> KEYWORDS = List.of("from", "not", "exists", "forall", "eval", "accumulate");

    private final List<Token> tokens;
    private final PatternChecks patterns;
    private final Scope scope;
    private final Findings findings;
    private final boolean outermost;
    private int next;

    ConditionChecks(List<Token> tokens, PatternChecks patterns, boolean outermost) {
        this.tokens = tokens;
        this.patterns = patterns;
        this.outermost = outermost;
        scope = patterns.scope();
        findings = patterns.findings();
    }

    void check() {
        while (next < tokens.size()) {
            condition(outermost);
        }
    }

    private Token peek(int ahead) {
        return Token.at(tokens, next + ahead);
    }

    private Token take() {
        return Token.at(tokens, next++);
    }

    private void giveUp() {
        scope.loseTrack();
        next = tokens.size();
    }

    private void nested(List<Token> inside) {
        new ConditionChecks(inside, patterns, false).check();
    }

    private void condition(boolean outer) {
        Token token = peek(0);
        switch (token.text()) {
            case "and", "or", "&&", "||" -> take();
            case ";", "," -> separator();
            case "not", "exists", "forall" -> scope.inside(take().text(), () -> condition(false));
            case "(" -> nested(take().inside());
            case "eval" -> {
                take();
                patterns.checkEval(take());
            }
            case "accumulate", "acc", "groupby" -> accumulate();
            case "@" -> {
                if (!peek(1).is("watch", "Watch")) {
                    findings.syntax(token.start(), Outline.MISPLACED);
                }
                next += peek(2).is("(") ? 3 : 2;
            }
            case "!" -> findings.syntax(take().start(), "before a pattern, write `not` for !");
            case ":" -> take();
            case "if", "do", "over", "?", "/", "" -> giveUp();
            default -> labelled(outer);
        }
    }

    /** Drools lets one semicolon end a pattern. */
    private void separator() {
        boolean spare = peek(0).is(",") || peek(-1).is(";", "");
        Token token = take();
        if (spare) {
            findings.syntax(token.start(), "patterns need nothing between them; remove this `" + token.text() + "`");
        }
    }

    private void accumulate() {
        String keyword = take().text();
        List<Token> inside = take().inside();
        int functions = Token.find(inside, 0, ";", ",");
        scope.inside(keyword, () -> {
            nested(inside.subList(0, functions));
            inside.subList(functions, inside.size()).forEach(this::checkArgument);
        });
        for (int i = functions + 1; i < inside.size(); i++) {
            if (inside.get(i).is(":", ":=")) {
                scope.bind(inside.get(i - 1), ValueType.UNKNOWN, false);
            }
        }
    }

    private void checkArgument(Token brackets) {
        Token name = Token.at(brackets.inside(), 0);
        if (name.text().startsWith("$")
                && scope.isComplete()
                && scope.find(name.text()).isEmpty()) {
            scope.whyUnbound(name.text(), name.start()).ifPresent(why -> findings.trap(name.start(), why, name.text()));
        }
    }

    private void labelled(boolean outer) {
        Token label = peek(0);
        boolean once = outer && peek(1).is(":");
        if (peek(1).is(":", ":=")) {
            next += 2;
        } else if (label.isWord() && (peek(1).is("=") || startsWithoutColon())) {
            findings.syntax(
                    peek(1).start(),
                    "a variable is bound with a colon; write " + label.text() + " : before the pattern");
            next += peek(1).is("=") ? 2 : 1;
        } else {
            pattern(outer, Optional.empty(), false);
            return;
        }
        if (peek(0).is("not", "exists")) {
            findings.syntax(
                    label.start(), "`" + peek(0).text() + "` matches no fact to name; remove " + label.text() + " :");
            giveUp();
        } else if (peek(0).is("(")) {
            nested(take().inside());
            scope.bind(label, ValueType.UNKNOWN, false);
        } else {
            pattern(outer, Optional.of(label), once);
        }
    }

    private boolean startsWithoutColon() {
        return peek(0).text().startsWith("$") && peek(1).isWord() && peek(2).is("(");
    }

    private void pattern(boolean outer, Optional<Token> label, boolean once) {
        Token start = peek(0);
        int brackets = Token.afterName(tokens, next);
        String name = Token.join(tokens.subList(Math.min(next, brackets), brackets));
        if (start.is("/", "?") || patterns.vocabulary().functions().contains(name)) {
            giveUp();
            return;
        }
        if (!start.isWord()
                || name.startsWith("$")
                || !Token.at(tokens, brackets).is("(")) {
            notAPattern(label, name);
            return;
        }
        next = brackets;
        Token tests = take();
        ValueType type = patterns.vocabulary().require(name, "fact", start.start());
        if (type.raw().isPrimitive()) {
            findings.silent(
                    start.start(),
                    "a pattern cannot match " + name + "; write " + type.boxed().getSimpleName());
        }
        if (peek(0).is("from")) {
            source(type);
        } else if (Words.suggestion(peek(0).text(), List.of("from", "in")).isEmpty() && !peek(0).is("@")) {
            patterns.checkWithoutSource(type, start.start());
        }
        label.ifPresent(variable -> scope.bind(variable, type, once));
        patterns.checkTests(type, tests, outer);
    }

    private void notAPattern(Optional<Token> label, String name) {
        Token start = peek(0);
        Optional<String> keyword = Words.suggestion(name, KEYWORDS);
        String message;
        if (name.startsWith("$") && peek(-1).is("(") && !start.first()) {
            message = "a source follows the word `from`; add it before this";
        } else if (name.startsWith("$")) {
            message = label.map(variable -> "a value is named by a pattern; put its type and `from` before it, as in "
                            + variable.text() + " : Integer() from ... or " + variable.text() + " : Cells() from ...")
                    .orElse("a test cannot stand alone; move it inside a pattern's brackets, or wrap it in eval(...)");
        } else if (start.is("from")) {
            message = "`from` needs a pattern before it, as in $cell : Cell() from $cells.each";
        } else if (name.startsWith("#")) {
            message = "a comment in a rule file starts with //, not with #";
        } else if (start.is("in", "of")) {
            message = "the source of a pattern follows `from`; write that for `" + name + "`";
        } else if (start.isWord() && patterns.vocabulary().find(name).isPresent()) {
            message = "a pattern needs brackets, even with no tests; write " + name + "()";
        } else {
            message = Words.quote(name) + " does not start a pattern; "
                    + keyword.orElse("write one such as $cell : Cell(count == 2), with its tests inside the brackets");
        }
        findings.syntax(start.text().isEmpty() ? peek(-1).end() : start.start(), message);
        giveUp();
    }

    private void source(ValueType type) {
        Token from = take();
        if (peek(0).is("accumulate", "acc")) {
            accumulate();
        } else if (peek(0).is("collect")) {
            scope.inside(take().text(), () -> nested(take().inside()));
        } else if (peek(0).is("entry", "window")) {
            giveUp();
        } else if (!peek(0).isOperand() || peek(1).is(":")) {
            findings.syntax(from.start(), "`from` needs a value after it, as in from $cells.each");
        } else {
            int start = next;
            do {
                next += peek(0).is("new") ? 2 : 1;
            } while (next < tokens.size() && continuesExpression());
            patterns.checkSource(type, tokens.subList(start, Math.min(next, tokens.size())));
        }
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
