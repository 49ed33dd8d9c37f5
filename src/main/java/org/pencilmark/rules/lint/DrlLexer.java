package org.pencilmark.rules.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a rule file into tokens, and reports the first quote, comment or character that spoils it. */
final class DrlLexer {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<skip>\\s++|//[^\\n]*+|/\\*.*?\\*/)|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\""
                    + "|'(?:[^'\\\\\\n]++|\\\\.)*+'|\\d\\w*+(?:\\.\\d\\w*+)?|\\p{javaJavaIdentifierStart}[\\p{L}\\p{N}_$]*+"
                    + "|/\\*|:=|::|->|[=!<>]++|&&|\\|\\||.",
            Pattern.DOTALL);

    private DrlLexer() {}

    /** The tokens, with brackets not yet paired; none if the text cannot be read. */
    static List<Token> read(String text, Findings findings) {
        List<Token> tokens = new ArrayList<>();
        Matcher match = TOKEN.matcher(text);
        boolean first = true;
        while (match.find()) {
            if (match.group("skip") != null) {
                first |= match.group().contains("\n");
                continue;
            }
            Token token = new Token(match.group(), match.start(), match.end(), first, List.of());
            String fault = fault(token);
            if (!fault.isEmpty()) {
                findings.syntax(token.is("\"") ? unclosedQuote(tokens, token) : token.start(), fault);
                return List.of();
            }
            tokens.add(token);
            first = false;
        }
        return tokens;
    }

    /** With several strings in a line, the one left open is the one that swallowed the code before the next. */
    private static int unclosedQuote(List<Token> before, Token last) {
        int start = last.start();
        for (int i = before.size() - 1; i >= 0 && !last.first(); i--) {
            Token token = before.get(i);
            if (token.isQuoted() && Token.at(before, i + 1).isWord()) {
                start = token.start();
            }
            if (token.first()) {
                break;
            }
        }
        return start;
    }

    private static String fault(Token token) {
        return switch (token.text()) {
            case "\"", "'" ->
                "this quote is never closed; add a " + token.text() + " where the text ends, on this line";
            case "/*" -> "this comment is never closed; end it with */";
            case "“", "”", "„", "‘", "’", "`" -> "this is not a quote that rules can use; type a straight quote, \"";
            case "#" -> token.first() ? "a comment starts with //, not with #" : "";
            default ->
                token.text().charAt(0) > '~' && !token.isWord()
                        ? "the character U+%04X can stand only in a string or a comment; retype it as plain ASCII"
                                .formatted(token.text().codePointAt(0))
                        : "";
        };
    }
}
