package org.pencilmark.rules.lint;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.stmt.ThrowStmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;
import org.pencilmark.wording.Notation;
import org.pencilmark.wording.RuleName;

/**
 * The keys of what a rule file can say: its titles, and the texts in its Java, but for those that are known not to reach a
 * sentence. A text that is joined with {@code +} has a blank for each value, and a key for each choice of a {@code ? :}.
 */
public final class MessageKeys {
    /** Their texts are errors, or names that are looked up. */
    private static final Set<String> SILENT_METHODS = Set.of("needs", "clues", "equals", "join", "show");

    /** Drawings and printing. */
    private static final Set<String> SILENT_CLASSES = Set.of("Mark", "System");

    /** Each choice in a text doubles its keys. */
    private static final int MOST_FOR_ONE_TEXT = 64;

    private MessageKeys() {}

    public static List<String> of(SyntaxTree file) {
        List<String> keys = new ArrayList<>();
        for (RuleNode rule : file.rules()) {
            addHeader(rule, keys);
            addJava(rule.consequence(), keys);
        }
        List<Token> tokens = file.tokens();
        for (int at = Token.find(tokens, 0, "function");
                at < tokens.size();
                at = Token.find(tokens, at + 1, "function")) {
            if (!Token.at(tokens, at - 1).is("import")) {
                addJava(Token.at(tokens, Token.find(tokens, at, "{")).inside(), keys);
            }
        }
        return keys.stream().filter(Notation::hasWords).distinct().toList();
    }

    private static void addHeader(RuleNode rule, List<String> keys) {
        RuleName name = RuleName.of(rule.name());
        if (rule.has("cost")) {
            keys.add(name.title());
        } else if (rule.has("constraint") && Token.all(rule.consequence()).anyMatch(token -> token.is("Require"))) {
            // A step quotes the title as the clue's law, and may call the clue by its constraint's name.
            keys.add(RuleName.asClause(name.title()));
            String clue = Token.at(rule.annotation("constraint").orElseThrow().value(), 0)
                    .unquoted();
            if (Token.all(rule.when())
                    .anyMatch(token -> token.isQuoted() && token.unquoted().equals(clue))) {
                keys.add("the " + clue.replace('-', ' '));
            }
        }
    }

    private static void addJava(List<Token> code, List<String> keys) {
        if (code.isEmpty()) {
            return;
        }
        List<StringLiteralExpr> literals = new Snippet(withoutModify(code))
                .statements()
                .map(block -> block.findAll(StringLiteralExpr.class))
                .orElse(List.of());
        for (StringLiteralExpr literal : literals) {
            Expression text = wholeText(literal);
            if (!isSilent(text)) {
                variants(text).forEach(words -> keysFor(text, words).forEach(keys::add));
            }
        }
    }

    /** The block of a {@code modify} is not Java. */
    private static List<Token> withoutModify(List<Token> code) {
        List<Token> kept = new ArrayList<>();
        for (int at = 0; at < code.size(); at++) {
            boolean isModify =
                    code.get(at).is("modify") && Token.at(code, at + 2).is("{");
            if (isModify) {
                at += 2;
            } else {
                kept.add(code.get(at));
            }
        }
        return kept.isEmpty() ? code : kept;
    }

    private static Expression wholeText(Expression part) {
        Node parent = part.getParentNode().orElseThrow();
        boolean goesOn = parent instanceof EnclosedExpr || isJoined(parent) || parent instanceof ConditionalExpr;
        return goesOn ? wholeText((Expression) parent) : part;
    }

    private static boolean isJoined(Node node) {
        return node instanceof BinaryExpr sum && sum.getOperator() == BinaryExpr.Operator.PLUS;
    }

    private static boolean isSilent(Expression text) {
        Node parent = text.getParentNode().orElseThrow();
        if (parent instanceof MethodCallExpr call) {
            return SILENT_METHODS.contains(call.getNameAsString()) || SILENT_CLASSES.contains(startOf(call));
        }
        return parent instanceof BinaryExpr || parent.getParentNode().orElse(null) instanceof ThrowStmt;
    }

    /** The name that a chain of calls starts with, if it does. */
    private static String startOf(Node chain) {
        if (chain instanceof NameExpr name) {
            return name.getNameAsString();
        }
        return chain.getChildNodes().isEmpty()
                ? ""
                : startOf(chain.getChildNodes().get(0));
    }

    private static List<String> variants(Expression text) {
        if (text instanceof StringLiteralExpr literal) {
            return List.of(literal.asString());
        } else if (text instanceof EnclosedExpr enclosed) {
            return variants(enclosed.getInner());
        } else if (text instanceof ConditionalExpr choice) {
            return Stream.concat(variants(choice.getThenExpr()).stream(), variants(choice.getElseExpr()).stream())
                    .toList();
        } else if (isJoined(text)) {
            List<String> ends = variants(text.asBinaryExpr().getRight());
            return variants(text.asBinaryExpr().getLeft()).stream()
                    .flatMap(start -> ends.stream().map(end -> joined(start, end)))
                    .limit(MOST_FOR_ONE_TEXT)
                    .toList();
        }
        return List.of(Message.BLANK);
    }

    /** Two values with no words between them, as in a sum, fill one blank. */
    private static String joined(String start, String end) {
        return start.endsWith(Message.BLANK) && end.equals(Message.BLANK) ? start : start + end;
    }

    private static Stream<String> keysFor(Expression text, String words) {
        Node parent = text.getParentNode().orElseThrow();
        String user = parent instanceof MethodCallExpr call
                ? call.getNameAsString()
                : parent instanceof ObjectCreationExpr made ? made.getType().getNameAsString() : "";
        return switch (user) {
            case "called" -> Stream.of("the " + words);
            case "House" -> Stream.of(words, Words.plural(words)).map(noun -> noun + " " + Message.BLANK);
            case "because", "Contradiction", "Guardians" ->
                Stream.of(words.endsWith(".") ? words.substring(0, words.length() - 1) : words);
            default -> Stream.of(words);
        };
    }
}
