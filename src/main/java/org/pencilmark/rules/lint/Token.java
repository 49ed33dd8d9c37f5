package org.pencilmark.rules.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A word, a literal, a sign, or a pair of brackets with all that is between them.
 *
 * @param text for a pair of brackets, the opening one
 * @param end the offset after its last character
 * @param first whether it is the first of its line
 */
record Token(String text, int start, int end, boolean first, List<Token> inside) {
    private static final Token NONE = new Token("", 0, 0, false, List.of());

    /** The token at an index, or one with no text beyond either end. */
    static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    /** The index of the first of the texts from an index on, or else the size of the list. */
    static int find(List<Token> tokens, int from, String... texts) {
        int index = Math.min(from, tokens.size());
        while (index < tokens.size() && !tokens.get(index).is(texts)) {
            index++;
        }
        return index;
    }

    static List<List<Token>> split(List<Token> tokens, String separator) {
        List<List<Token>> parts = new ArrayList<>();
        for (int from = 0; from <= tokens.size(); ) {
            int to = find(tokens, from, separator);
            parts.add(tokens.subList(from, to));
            from = to + 1;
        }
        return parts;
    }

    /** The index after a name such as {@code java.util.List} that starts at an index. */
    static int afterName(List<Token> tokens, int from) {
        int index = from + 1;
        while (at(tokens, index).is(".") && index + 1 < tokens.size()) {
            index += 2;
        }
        return Math.min(index, tokens.size());
    }

    static String join(List<Token> tokens) {
        return tokens.stream().map(Token::text).collect(Collectors.joining());
    }

    /** The tokens at every depth, in the order of the text. */
    static Stream<Token> all(List<Token> tokens) {
        return tokens.stream().flatMap(token -> Stream.concat(Stream.of(token), all(token.inside)));
    }

    boolean is(String... texts) {
        for (String other : texts) {
            if (text.equals(other)) {
                return true;
            }
        }
        return false;
    }

    boolean isWord() {
        return !text.isEmpty() && Character.isJavaIdentifierStart(text.charAt(0));
    }

    boolean isQuoted() {
        return text.length() > 1 && (text.startsWith("\"") || text.startsWith("'"));
    }

    boolean isGroup() {
        return is("(", "[", "{");
    }

    /** Whether a value can start or end with it. */
    boolean isOperand() {
        return isWord() || isQuoted() || isGroup() || (!text.isEmpty() && Character.isDigit(text.charAt(0)));
    }

    String closer() {
        return is("(") ? ")" : is("[") ? "]" : "}";
    }
}
