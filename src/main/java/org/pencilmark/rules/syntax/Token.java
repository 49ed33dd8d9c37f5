package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A word, a literal, a sign, or a pair of brackets with all that is between them.
 *
 * @param text for a pair of brackets, the opening one
 * @param end the offset after its last character
 * @param first whether it is the first of its line
 */
public record Token(String text, int start, int end, boolean first, List<Token> inside) {
    /** Stands for a token that is not there. */
    public static final Token NONE = new Token("", 0, 0, false, List.of());

    /** The token at an index, or one with no text beyond either end. */
    public static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** The index of the first of the texts from an index on, or else the size of the list. */
    public static int find(List<Token> tokens, int from, String... texts) {
        int index = Math.min(from, tokens.size());
        while (index < tokens.size() && !tokens.get(index).is(texts)) {
            index++;
        }
        return index;
    }

    public static List<List<Token>> split(List<Token> tokens, String separator) {
        List<List<Token>> parts = new ArrayList<>();
        for (int from = 0; from <= tokens.size(); ) {
            int to = find(tokens, from, separator);
            parts.add(tokens.subList(from, to));
            from = to + 1;
        }
        return parts;
    }

    /** The index after a name such as {@code java.util.List} that starts at an index. */
    public static int afterName(List<Token> tokens, int from) {
        int index = from + 1;
        while (at(tokens, index).is(".") && index + 1 < tokens.size()) {
            index += 2;
        }
        return Math.min(index, tokens.size());
    }

    /** The offset after the last of some tokens. */
    public static int endOf(List<Token> tokens) {
        return tokens.get(tokens.size() - 1).end;
    }

    public static String join(List<Token> tokens) {
        return tokens.stream().map(Token::text).collect(Collectors.joining());
    }

    /** The tokens at every depth, in the order of the text. */
    public static Stream<Token> all(List<Token> tokens) {
        return tokens.stream().flatMap(token -> Stream.concat(Stream.of(token), all(token.inside)));
    }

    /** Of the tokens at every depth, those that are directly followed by one of the texts. */
    public static List<Token> before(List<Token> tokens, String... texts) {
        List<Token> all = all(tokens).toList();
        return IntStream.range(1, all.size())
                .filter(i -> all.get(i).is(texts))
                .mapToObj(i -> all.get(i - 1))
                .toList();
    }

    /** What stands between the brackets of each call that inserts a fact, at every depth. */
    public static List<List<Token>> inserted(List<Token> tokens) {
        List<Token> all = all(tokens).toList();
        return IntStream.range(1, all.size())
                .filter(i -> all.get(i).is("(") && all.get(i - 1).is("insert", "insertLogical"))
                .mapToObj(i -> all.get(i).inside)
                .toList();
    }

    static boolean isWordPart(int character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '$';
    }

    public boolean is(String... texts) {
        for (String other : texts) {
            if (text.equals(other)) {
                return true;
            }
        }
        return false;
    }

    public boolean isWord() {
        return !text.isEmpty() && Character.isJavaIdentifierStart(text.charAt(0));
    }

    public boolean isCapitalised() {
        return isWord() && Character.isUpperCase(text.charAt(0));
    }

    /** A string's value, with its escapes resolved; of any other token, its text. */
    public String unquoted() {
        StringBuilder value = new StringBuilder();
        for (int i = 1; i < text.length() - 1; i++) {
            char c = text.charAt(i);
            if (text.startsWith("\\u", i) && text.chars().skip(i + 2L).limit(4).allMatch(HexFormat::isHexDigit)) {
                c = (char) HexFormat.fromHexDigits(text, i + 2, i + 6);
                i += 5;
            } else if (c == '\\') {
                c = text.charAt(++i);
                c = "btnfr".indexOf(c) < 0 ? c : ("\\" + c).translateEscapes().charAt(0);
            }
            value.append(c);
        }
        return isQuoted() ? value.toString() : text;
    }

    public boolean isQuoted() {
        return text.length() > 1 && (text.startsWith("\"") || text.startsWith("'"));
    }

    public boolean isGroup() {
        return is("(", "[", "{");
    }

    /** Whether a value can start or end with it. */
    public boolean isOperand() {
        return isWord() || isQuoted() || isGroup() || (!text.isEmpty() && Character.isDigit(text.charAt(0)));
    }

    public String closer() {
        return is("(") ? ")" : is("[") ? "]" : "}";
    }
}
