package org.pencilmark.rules.lint;

import java.util.List;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.Findings;
import org.pencilmark.rules.syntax.Token;

/** Tells from the tokens on either side of the place where a parser gave up what is missing or spare. */
record Punctuation(int failure, Findings findings) {
    void explain(List<Token> tokens, boolean statements) {
        int index = 0;
        while (index < tokens.size() && tokens.get(index).end() <= failure) {
            index++;
        }
        Token found = Token.at(tokens, index);
        if (found.isGroup() && found.start() < failure) {
            explain(found.inside(), found.is("{"));
        } else if (!explainSign(Token.at(tokens, index - 1), found, Token.at(tokens, index + 1))) {
            explainGap(Token.at(tokens, index - 1), found, Token.at(tokens, index + 1), statements);
        }
    }

    private boolean explainSign(Token before, Token found, Token next) {
        if (found.is(";") && next.is(".")) {
            findings.syntax(found.start(), "the statement goes on in the next line; remove this `;`");
        } else if (before.is(";") && found.is(".")) {
            findings.syntax(
                    before.start(), "the statement goes on in the next line; remove this `;` and close it later");
        } else if (found.is("and", "or", "AND", "OR")) {
            findings.syntax(found.start(), "between tests, write && for \"and\" and || for \"or\"");
        } else if (found.is("=<", "=>", "<>", "===", "!==", "=!")) {
            findings.syntax(found.start(), "`" + found.text() + "` is not a comparison; write ==, !=, <, <=, > or >=");
        } else if (found.is(".") && before.isOperand() && !next.isWord()) {
            findings.syntax(found.start(), "`.` needs a name after it; add one, or remove the dot");
        } else if (before.is("not")) {
            findings.syntax(before.start(), "inside a pattern, write ! for \"not\"");
        } else if (found.is("from")) {
            findings.syntax(found.start(), "`from` goes after the pattern's closing bracket; move it there");
        } else {
            return false;
        }
        return true;
    }

    private void explainGap(Token before, Token found, Token next, boolean statements) {
        boolean ended = found.text().isEmpty();
        if (before.is(",") && ended) {
            findings.syntax(before.start(), "nothing follows this `,`; remove it, or add the missing value");
        } else if (!before.isOperand() && !before.text().isEmpty() && !before.is(";", ",")) {
            String wanted = before.is(".") ? "a name" : "a value";
            findings.syntax(before.start(), "`" + before.text() + "` needs " + wanted + " after it; add one");
        } else if (before.isOperand() && (ended || found.isOperand())) {
            explainNeighbours(before, found, next, statements);
        } else if (found.is("in")) {
            findings.syntax(
                    found.start(),
                    "a set is asked with has, as in $digits.has(digit); `in` takes only a list in brackets");
        } else {
            findings.syntax(
                    ended ? failure : found.start(),
                    Words.quote(found.text()) + " does not belong here; remove it, or add what is missing before it");
        }
    }

    private void explainNeighbours(Token before, Token found, Token next, boolean statements) {
        if (statements && (found.first() || found.text().isEmpty() || before.is("("))) {
            findings.syntax(before.end(), "a statement ends with `;`; add one here");
        } else if (found.text().isEmpty()) {
            findings.syntax(before.end(), "the expression is not finished; add the rest of it here");
        } else if (before.is("(") && found.isWord() && next.is("(") && found.first()) {
            findings.syntax(found.start(), "a `.` is missing; write ." + found.text() + "(...)");
        } else {
            findings.syntax(found.start(), "two values stand side by side; put a `,` or an operator before this one");
        }
    }
}
