package org.pencilmark.rules.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs brackets. Counting shows that one is missing or spare only at the end of a statement, so the layout of the
 * lines decides which one to blame.
 */
final class Brackets {
    private static final int MAX_DEPTH = 200;

    private record Open(Token bracket, int indent, List<Token> before) {}

    private final String text;
    private final Findings findings;
    private final Deque<Open> open = new ArrayDeque<>();
    private List<Token> current = new ArrayList<>();
    private int indent;
    private @Nullable Token leftOpen;
    private @Nullable Token closedEarly;

    Brackets(String text, Findings findings) {
        this.text = text;
        this.findings = findings;
    }

    /** The outermost tokens. If the brackets do not pair, they end where that shows. */
    List<Token> pair(List<Token> tokens) {
        if (!pairAll(tokens)) {
            findings.close();
        }
        return open.isEmpty() ? current : open.getLast().before();
    }

    private boolean pairAll(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.first()) {
                startLine(token);
            }
            // Only in a block of Java can "then" be a name.
            boolean inCondition = !open.isEmpty() && !open.getLast().bracket().is("{");
            if (inCondition && token.is("then") && !Token.at(tokens, i - 1).is(".")) {
                break;
            }
            if (open.size() > MAX_DEPTH) {
                return false;
            }
            if (token.isGroup()) {
                open.push(new Open(token, indent, current));
                current = new ArrayList<>();
            } else if (!token.is(")", "]", "}")) {
                add(token);
            } else if (!close(token, Token.at(tokens, i + 1))) {
                return false;
            }
        }
        if (!open.isEmpty()) {
            reportUnclosed();
        }
        return open.isEmpty();
    }

    private void startLine(Token token) {
        indent = token.start() - text.lastIndexOf('\n', token.start()) - 1;
        Open inner = open.peek();
        if (inner != null && leftOpen == null && indent <= inner.indent() && !token.is(")", "]", "}")) {
            leftOpen = inner.bracket();
        }
    }

    private void add(Token token) {
        current.add(token);
        if (open.isEmpty() && token.is(";", "then", "end")) {
            leftOpen = null;
            closedEarly = null;
        }
    }

    private boolean close(Token closer, Token next) {
        Open inner = open.peek();
        if (inner == null || (closer.is(")") && inner.bracket().is("{"))) {
            findings.syntax(
                    (closedEarly == null ? closer : closedEarly).start(),
                    "this `" + closer.text() + "` closes nothing; remove it, or add the bracket that it should close");
            return false;
        }
        Token opener = inner.bracket();
        if (!closer.is(opener.closer())) {
            reportUnclosed();
            return false;
        }
        if (closedEarly == null && next.first() && next.is(".") && inner.indent() < indent) {
            closedEarly = closer;
        }
        open.pop();
        inner.before().add(new Token(opener.text(), opener.start(), closer.end(), opener.first(), current));
        current = inner.before();
        return true;
    }

    private void reportUnclosed() {
        Token opener = leftOpen == null ? open.element().bracket() : leftOpen;
        findings.syntax(
                opener.start(), "this `" + opener.text() + "` is never closed; add a `" + opener.closer() + "`");
    }
}
