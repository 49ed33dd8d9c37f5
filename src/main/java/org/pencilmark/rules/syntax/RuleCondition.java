package org.pencilmark.rules.syntax;

import java.util.List;
import java.util.Optional;

/** One of a rule's outermost conditions: an element, or several that {@code and} or {@code or} join. */
public record RuleCondition(List<Token> tokens, List<Construct> elements) {
    /** One element of the conditions. A label is the variable that names it, or {@link Token#NONE}. */
    public sealed interface Construct {}

    /**
     * A pattern, such as {@code $cell : Cell(open) from $cells.each}, or the call of a query.
     *
     * @param unifies whether the label is followed by something other than a plain colon
     * @param type the tokens of the type's name
     * @param tests the brackets after the type
     * @param next the token after those
     * @param source what follows {@code from}
     */
    public record FactPattern(
            Token label, boolean unifies, List<Token> type, Token tests, Token next, Optional<Construct> source)
            implements Construct {}

    /**
     * Elements in brackets, or under a keyword such as {@code not} or {@code collect}.
     *
     * @param keyword empty for plain brackets
     * @param functions what follows the elements in an {@code accumulate}
     */
    public record Nested(Token label, String keyword, List<Construct> elements, List<Token> functions)
            implements Construct {}

    /** An {@code eval}. */
    public record Eval(Token brackets) implements Construct {}

    /** The expression after a {@code from}. */
    public record FromValue(List<Token> tokens) implements Construct {}

    /** A name or a sign where a pattern should start, and the token before it. Nothing after it is read. */
    public record NotAPattern(Token label, Token before, List<Token> name) implements Construct {}

    /** DRL that is too rare to be read here, such as an entry point. Nothing after it is read. */
    public record Unread() implements Construct {}

    public static List<Construct> elementsOf(List<RuleCondition> conditions) {
        return conditions.stream().flatMap(each -> each.elements.stream()).toList();
    }

    /** If it is one pattern, the tests between its brackets. The arguments of a query are no tests. */
    public List<List<Token>> tests() {
        return elements.size() == 1
                        && elements.get(0) instanceof FactPattern pattern
                        && pattern.tests.inside().stream().noneMatch(token -> token.is(";"))
                        && !pattern.tests.inside().isEmpty()
                ? Token.split(pattern.tests.inside(), ",")
                : List.of();
    }
}
