package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Cuts a rule file into tokens and comments, and reports the first quote, comment or character that makes it unreadable. */
final class DrlLexer {
    private static final String WHITE_SPACE = " \t\n\u000b\f\r";
    private static final String COMPARISON = "=!<>";
    private static final String TEXT_BLOCK = "\"\"\"";
    private static final List<String> TWO_CHARACTER_SIGNS = List.of(":=", "::", "->", "&&", "||");

    /** The tokens of code, with brackets not yet paired. */
    final List<Token> tokens = new ArrayList<>();

    final List<Token> comments = new ArrayList<>();

    private final String text;
    private final Findings findings;

    DrlLexer(String text, Findings findings) {
        this.text = text;
        this.findings = findings;
        boolean first = true;
        for (int start = 0; start < text.length(); ) {
            Token token = tokenAt(start, first);
            boolean comment = token.text().startsWith("//") || token.text().startsWith("/*");
            boolean code = !comment && WHITE_SPACE.indexOf(text.charAt(start)) < 0;
            check(token);
            if (code || comment) {
                (code ? tokens : comments).add(token);
            }
            first = !code && (first || token.text().contains("\n"));
            start = token.end();
        }
    }

    private Token tokenAt(int start, boolean first) {
        int end = endOfToken(start);
        return new Token(text.substring(start, end), start, end, first, List.of());
    }

    private int endOfToken(int start) {
        int c = text.codePointAt(start);
        if (WHITE_SPACE.indexOf(c) >= 0) {
            return skip(start, next -> WHITE_SPACE.indexOf(next) >= 0);
        } else if (text.startsWith("//", start)) {
            return skip(start, next -> next != '\n');
        } else if (text.startsWith("/*", start)) {
            return after("*/", start + 2).orElse(text.length());
        } else if (text.startsWith(TEXT_BLOCK, start)) {
            return after(TEXT_BLOCK, start + TEXT_BLOCK.length()).orElse(start + 2);
        } else if (c == '"' || c == '\'') {
            return endOfString(start);
        } else if (isDigitAt(start)) {
            int end = skip(start, Token::isWordPart);
            return text.startsWith(".", end) && isDigitAt(end + 1) ? skip(end + 1, Token::isWordPart) : end;
        } else if (Character.isJavaIdentifierStart(c)) {
            return skip(start + Character.charCount(c), Token::isWordPart);
        } else if (COMPARISON.indexOf(c) >= 0) {
            return skip(start, next -> COMPARISON.indexOf(next) >= 0);
        }
        boolean pair = TWO_CHARACTER_SIGNS.contains(text.substring(start, Math.min(start + 2, text.length())));
        return start + (pair ? 2 : Character.charCount(c));
    }

    /** Like Drools, this reads on past the end of the line. A quote that is never closed is a token by itself. */
    private int endOfString(int start) {
        for (int at = start + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
            if (text.charAt(at) == text.charAt(start)) {
                return at + 1;
            }
        }
        return start + 1;
    }

    private int skip(int from, IntPredicate test) {
        int at = from;
        while (at < text.length() && test.test(text.codePointAt(at))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private Optional<Integer> after(String closer, int from) {
        return Optional.of(text.indexOf(closer, from)).filter(at -> at >= 0).map(at -> at + closer.length());
    }

    private boolean isDigitAt(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private void check(Token token) {
        String word = token.text();
        char first = word.charAt(0);
        if (token.is("\"", "'") || (token.isQuoted() && word.contains("\n") && !word.startsWith(TEXT_BLOCK))) {
            fail(
                    first == '"' ? unclosedQuote(token) : token.start(),
                    "this quote is never closed; add a " + first + " where the text ends, on this line");
        } else if (word.startsWith("/*") && word.indexOf("*/", 2) < 0) {
            fail(token.start(), "this comment is never closed; end it with */");
        } else if (token.is("“", "”", "„", "‘", "’", "`")) {
            fail(token.start(), "this is not a quote that rules can use; type a straight quote, \"");
        } else if (first == '#' && token.first()) {
            fail(token.start(), "a comment starts with //, not with #");
        } else if (first > '~' && !token.isWord()) {
            fail(
                    token.start(),
                    "the character U+%04X can stand only in a string or a comment; retype it as plain ASCII"
                            .formatted(word.codePointAt(0)));
        }
    }

    private void fail(int offset, String message) {
        findings.syntax(offset, message);
        findings.close();
    }

    /** With several strings in a line, the one left open is the first that a word follows directly. */
    private int unclosedQuote(Token last) {
        int start = last.start();
        for (int i = tokens.size() - 1; i >= 0 && !Token.at(tokens, i + 1).first() && !last.first(); i--) {
            if (tokens.get(i).isQuoted() && Token.at(tokens, i + 1).isWord()) {
                start = tokens.get(i).start();
            }
        }
        return start;
    }
}
