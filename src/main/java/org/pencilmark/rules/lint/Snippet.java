package org.pencilmark.rules.lint;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseException;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.pencilmark.rules.syntax.Findings;
import org.pencilmark.rules.syntax.Token;

/** Some tokens read as Java. They are set out in one line, so that a node's column gives its offset in the file. */
final class Snippet {
    final List<Token> tokens;
    private final int base;
    private final char[] line;
    private int failure = -1;

    /** There must be at least one token. */
    Snippet(List<Token> tokens) {
        this.tokens = tokens;
        base = tokens.get(0).start() - 1;
        line = new char[Token.endOf(tokens) - base + 1];
        Arrays.fill(line, ' ');
        Token.all(tokens).forEach(this::write);
    }

    private void write(Token token) {
        String text = token.text();
        if (token.isQuoted()
                && (text.contains("\n")
                        || (text.startsWith("'") && token.unquoted().length() != 1))) {
            // DRL has strings in single quotes, and a text block does not fit in a line.
            text = '"' + " ".repeat(text.length() - 2) + '"';
        }
        text.getChars(0, text.length(), line, token.start() - base);
        if (token.isGroup()) {
            line[token.end() - 1 - base] = token.closer().charAt(0);
        }
    }

    /** With no language level, since validating one takes longer than parsing. */
    private static JavaParser parser() {
        return new JavaParser(new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW)
                .setAttributeComments(false));
    }

    Optional<Expression> expression() {
        return result(parser().parseExpression(new String(line)));
    }

    Optional<BlockStmt> statements() {
        line[0] = '{';
        line[line.length - 1] = '}';
        return result(parser().parseBlock(new String(line)));
    }

    private <T> Optional<T> result(ParseResult<T> result) {
        if (result.isSuccessful()) {
            return result.getResult();
        }
        if (result.getProblem(0).getCause().orElse(null) instanceof ParseException cause
                && cause.currentToken != null) {
            boolean ended = cause.currentToken.next.image.isEmpty();
            failure = ended ? base + line.length : base + cause.currentToken.next.beginColumn - 1;
        }
        return Optional.empty();
    }

    /** Says why the tokens could not be read, if the parser said where. */
    void explainFailure(boolean statements, Findings findings) {
        if (failure >= 0) {
            new Punctuation(failure, findings).explain(tokens, statements);
        }
    }

    int start(Node node) {
        return base + node.getBegin().orElseThrow().column - 1;
    }

    /** The offset of the first token after a node. */
    int after(Node node) {
        int index = node.getEnd().orElseThrow().column;
        while (index < line.length - 1 && line[index] == ' ') {
            index++;
        }
        return base + index;
    }
}
