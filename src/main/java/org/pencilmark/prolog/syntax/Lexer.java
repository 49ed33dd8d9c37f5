package org.pencilmark.prolog.syntax;

import alice.tuprolog.Term;
import java.math.BigInteger;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.puzzle.Words;

/** Cuts Prolog text into tokens. */
final class Lexer {
    static final String SYMBOLS = "+-*/\\^<>=~:.?@#&$";

    private static final Pattern NUMBER = Pattern.compile(
            "0x(?<hex>\\p{XDigit}+)|0o(?<octal>[0-7]+)|0b(?<binary>[01]+)|(?<radix>[2-9]|[12]\\d|3[0-6])'(?<digits>[0-9a-zA-Z]+)"
                    + "|(?<infinite>1\\.0Inf)|(?<undefined>1\\.\\d+NaN)|(?<rational>\\d+r\\d+)"
                    + "|(?<real>\\d+(\\.\\d+([eE][+-]?\\d+)?|[eE][+-]?\\d+))|\\d++(_\\d+| \\d{3}(?!\\d))*+");
    private static final Pattern CODE =
            Pattern.compile("x(\\p{XDigit}{1,6})\\\\?|u(\\p{XDigit}{4})|U(000\\p{XDigit}{5})|([0-7]{1,7})\\\\?");
    private static final String ESCAPES = "abefnrstv\\'\"`";
    private static final String ESCAPED = "\u0007\b\u001b\f\n\r \t\u000b\\'\"`";

    enum TokenType {
        NAME,
        QUOTED_NAME,
        VARIABLE,
        NUMBER,
        STRING,
        CODES,
        PUNCTUATION,
        /** The full stop after a clause. */
        END,
        END_OF_TEXT
    }

    /** {@code tight} says that no blank or comment comes before it. */
    record Lexeme(
            TokenType kind,
            String text,
            int offset,
            boolean tight,
            @Nullable Term number) {
        boolean is(String punctuation) {
            return kind == TokenType.PUNCTUATION && text.equals(punctuation);
        }
    }

    private final String text;
    private int at;

    Lexer(String text) {
        this.text = text;
        at = text.startsWith("#!") ? (text + "\n").indexOf('\n') : 0;
    }

    static boolean isWordCharacter(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    static boolean isVariableName(String name) {
        return !name.isEmpty()
                && (name.charAt(0) == '_' || Character.isUpperCase(name.codePointAt(0)))
                && name.codePoints().allMatch(Lexer::isWordCharacter);
    }

    static boolean isSymbol(int c) {
        return SYMBOLS.indexOf(c) >= 0 || (c > 127 && Character.getType(c) == Character.MATH_SYMBOL);
    }

    /** After an error, reading goes on behind the character at fault. */
    Lexeme next() {
        int before = at;
        skipLayout();
        int start = at;
        boolean tight = start == before;
        if (at >= text.length()) {
            return new Lexeme(TokenType.END_OF_TEXT, "", start, tight, null);
        }
        int c = text.codePointAt(at);
        if (c >= '0' && c <= '9') {
            Term number = number();
            return new Lexeme(TokenType.NUMBER, text.substring(start, at), start, tight, number);
        }
        if (c == '\'' || c == '"' || c == '`') {
            return new Lexeme(
                    c == '\'' ? TokenType.QUOTED_NAME : c == '"' ? TokenType.STRING : TokenType.CODES,
                    quoted(),
                    start,
                    tight,
                    null);
        }
        TokenType kind = word(c);
        return new Lexeme(kind, text.substring(start, at).intern(), start, tight, null);
    }

    private TokenType word(int c) {
        int start = at;
        at += Character.charCount(c);
        if (isWordCharacter(c)) {
            skipWhile(Lexer::isWordCharacter);
            return c == '_' || Character.isUpperCase(c) ? TokenType.VARIABLE : TokenType.NAME;
        }
        if (c == '.' && (at == text.length() || isBlank(text.charAt(at)) || text.charAt(at) == '%')) {
            return TokenType.END;
        }
        if (isSymbol(c)) {
            skipWhile(Lexer::isSymbol);
            return TokenType.NAME;
        }
        if ("()[]{},|!;".indexOf(c) < 0) {
            String hint = "\u2018\u2019\u201c\u201d".indexOf(c) >= 0 ? "; use straight quotes" : "";
            throw new SyntaxException(
                    "the character " + Words.quote(Character.toString(c)) + " is not allowed here" + hint, start);
        }
        return c == '!' || c == ';' ? TokenType.NAME : TokenType.PUNCTUATION;
    }

    private void skipWhile(IntPredicate test) {
        while (at < text.length() && test.test(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
    }

    /** No-break spaces come with code that is copied from a web page. */
    private static boolean isBlank(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B || c == 0x1A;
    }

    private void skipLayout() {
        for (skipWhile(Lexer::isBlank);
                text.startsWith("%", at) || text.startsWith("/*", at);
                skipWhile(Lexer::isBlank)) {
            int start = at;
            if (text.charAt(at) == '%') {
                skipWhile(c -> c != '\n');
                continue;
            }
            at = text.indexOf("*/", at + 2) + 2;
            if (at == 1) {
                at = text.length();
                throw new SyntaxException("this comment is never closed with */", start);
            }
        }
    }

    private Term number() {
        if (text.startsWith("0'", at) && at + 2 < text.length()) {
            at += text.startsWith("0'''", at) ? 3 : 2;
            return new Int(character());
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        number.lookingAt();
        int start = at;
        at = number.end();
        if (number.group("rational") != null) {
            throw new SyntaxException("rational numbers, such as " + number.group() + ", are not supported", start);
        } else if (number.group("infinite") != null || number.group("undefined") != null) {
            return new Real(number.group("infinite") != null ? Double.POSITIVE_INFINITY : Double.NaN);
        } else if (number.group("real") != null) {
            double value = Double.parseDouble(number.group());
            if (Double.isInfinite(value)) {
                throw new SyntaxException(Words.quote(number.group()) + " is too large for a float", start);
            }
            return new Real(value);
        }
        return integer(number, start);
    }

    private static Term integer(Matcher number, int start) {
        try {
            if (number.group("radix") != null) {
                return Int.from(new BigInteger(number.group("digits"), Integer.parseInt(number.group("radix"))));
            }
            int radix = number.group("hex") != null
                    ? 16
                    : number.group("octal") != null ? 8 : number.group("binary") != null ? 2 : 10;
            return Int.from(new BigInteger(
                    number.group()
                            .substring(radix == 10 ? 0 : 2)
                            .replace("_", "")
                            .replace(" ", ""),
                    radix));
        } catch (NumberFormatException e) {
            throw new SyntaxException(Words.quote(number.group()) + " is not a number", start);
        }
    }

    private String quoted() {
        int start = at;
        char quote = text.charAt(at++);
        StringBuilder content = new StringBuilder();
        SyntaxException badEscape = null;
        while (at < text.length()) {
            if (text.charAt(at) == quote && (++at == text.length() || text.charAt(at) != quote)) {
                if (badEscape != null) {
                    throw badEscape;
                }
                return content.toString();
            } else if (text.startsWith("\\\n", at)) {
                at += 2;
            } else if (text.startsWith("\\c", at)) {
                at += 2;
                skipWhile(Lexer::isBlank);
            } else {
                try {
                    content.appendCodePoint(character());
                } catch (SyntaxException e) {
                    // Thrown at the closing quote, so that the rest of the text is not taken for tokens.
                    badEscape = e;
                }
            }
        }
        throw badEscape != null ? badEscape : new SyntaxException("this " + quote + " is never closed", start);
    }

    private int character() {
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        if (c != '\\' || at == text.length()) {
            return c;
        }
        Matcher code = CODE.matcher(text).region(at, text.length());
        if (code.lookingAt()) {
            at = code.end();
            int value = Integer.parseInt(code.group().replaceAll("^[xuU]|\\\\", ""), code.group(4) != null ? 8 : 16);
            return Character.isValidCodePoint(value) ? value : 0xFFFD;
        }
        int known = ESCAPES.indexOf(text.charAt(at++));
        if (known < 0) {
            throw new SyntaxException(
                    "unknown escape \\" + text.charAt(at - 1) + "; write \\\\ for a backslash", at - 2);
        }
        return ESCAPED.charAt(known);
    }
}
