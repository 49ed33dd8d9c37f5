package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pencilmark.puzzle.Words;

/** Reads the statements of a rule file: its imports, what it declares, and its rules. */
final class DrlReader {
    static final String MISPLACED_ANNOTATION = "an annotation goes between the rule's name and `when`; move it there";

    private static final String MVEL = "\"mvel\"";
    private static final String[] STARTS = {"rule", "import", "package", "declare", "function", "global", "query"};
    private static final Set<String> ATTRIBUTES = Set.of(
            "salience",
            "enabled",
            "no",
            "auto",
            "lock",
            "agenda",
            "activation",
            "ruleflow",
            "date",
            "dialect",
            "calendars",
            "timer",
            "duration",
            "extends",
            "attributes",
            "refract",
            "direct",
            "unit");

    private final String text;
    private final Findings findings = new Findings();
    private final List<Token> tokens;
    private final List<Token> comments;
    private final List<RuleNode> rules = new ArrayList<>();
    private final List<SyntaxTree.Import> imports = new ArrayList<>();
    private final Map<String, List<Token>> declared = new HashMap<>();
    private final Map<String, List<Token>> queries = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private String packageName = "";
    private boolean mvel;

    DrlReader(String text) {
        this.text = text;
        DrlLexer lexer = new DrlLexer(text, findings);
        tokens = new Brackets(text, findings).pair(lexer.tokens);
        comments = lexer.comments;
    }

    SyntaxTree read(String label) {
        for (int index = 0; index < tokens.size(); ) {
            index = statement(index);
        }
        return new SyntaxTree(
                label, text, packageName, imports, declared, queries, names, rules, tokens, comments, findings);
    }

    private Token at(int index) {
        return Token.at(tokens, index);
    }

    /** Reads one statement of the file, and returns the index after it. */
    private int statement(int from) {
        return switch (at(from).text()) {
            case ";" -> from + 1;
            case "rule" -> rule(from);
            case "package" -> {
                int to = Token.afterName(tokens, from + 1);
                packageName = Token.join(tokens.subList(from + 1, to));
                yield to;
            }
            case "import" -> {
                boolean member = at(from + 1).is("static", "function", "accumulate", "acc");
                int to = Token.afterName(tokens, from + (member ? 2 : 1));
                String name = member ? "static" : Token.join(tokens.subList(from + 1, to));
                imports.add(new SyntaxTree.Import(name, at(from + 1).start()));
                yield at(from + 1).is("accumulate", "acc") ? to + 1 : to;
            }
            case "declare" -> declaration(from);
            case "function" -> {
                names.add(at(Token.find(tokens, from, "(") - 1).text());
                yield Token.find(tokens, from, "{") + 1;
            }
            case "query" -> {
                int end = Token.find(tokens, from, "end");
                names.add(at(from + 1).unquoted());
                queries.put(at(from + 1).unquoted(), tokens.subList(Math.min(from + 2, end), end));
                yield end + 1;
            }
            case "global" -> {
                int to = nextStatement(from);
                tokens.subList(from, to).forEach(token -> names.add(token.text()));
                yield to;
            }
            default -> stray(from);
        };
    }

    private int declaration(int from) {
        int name = at(from + 1).is("enum", "trait") ? from + 2 : from + 1;
        int limit = nextStatement(from);
        int end = limit - 1;
        while (end > from && !(at(end).is("end") && !at(end + 1).is(":"))) {
            end--;
        }
        if (end <= name) {
            findings.syntax(at(limit - 1).end(), "this declaration is never ended; add `end` after its fields");
        }
        declared.put(at(name).text(), end > name && name == from + 1 ? tokens.subList(name + 1, end) : List.of());
        return end > name ? end + 1 : limit;
    }

    private int stray(int from) {
        Token token = at(from);
        if (ATTRIBUTES.contains(token.text())) {
            mvel |= checkDialect(from);
        } else if (token.is("@")) {
            findings.syntax(token.start(), MISPLACED_ANNOTATION);
        } else {
            String advice = Words.suggestion(token.text(), List.of(STARTS))
                    .orElse("remove it, or start a rule with: rule \"Its Name\"");
            findings.syntax(token.start(), Words.quote(token.text()) + " stands outside any rule; " + advice);
        }
        return nextStatement(from);
    }

    /** Returns true if the attribute at an index chooses the mvel dialect. */
    private boolean checkDialect(int index) {
        boolean found = at(index).is("dialect") && at(index + 1).is(MVEL);
        if (found) {
            findings.meaning(at(index).start(), "rules are written in Java, not in the mvel dialect; remove this line");
        }
        return found;
    }

    private int nextStatement(int from) {
        int index = from + 1;
        while (index < tokens.size() && !startsStatement(index)) {
            index++;
        }
        return index;
    }

    private boolean startsStatement(int index) {
        Token next = at(index + 1);
        return at(index).is(STARTS)
                && (next.isWord() || next.isQuoted())
                && (at(index).first() || at(index - 1).is("end", ";", ")"));
    }

    private int rule(int from) {
        int limit = nextStatement(from);
        int when = Token.find(tokens.subList(0, limit), from, "when");
        int then = Token.find(tokens.subList(0, limit), from, "then");
        int end = end(Math.min(then, limit - 1), limit);
        boolean wellFormed = checkHeader(from, Math.min(when, then));
        if (then < limit && end < limit) {
            List<Token> header = tokens.subList(Math.min(from + 2, Math.min(when, then)), Math.min(when, then));
            List<Token> conditions = tokens.subList(Math.min(when + 1, then), then);
            rules.add(new RuleNode(
                    at(from + 1).unquoted(),
                    at(from).start(),
                    at(end).end(),
                    header,
                    conditions,
                    new ConditionReader(conditions, wellFormed ? findings : new Findings()).read(),
                    tokens.subList(then + 1, end),
                    mvel || Token.find(header, 0, MVEL) < header.size(),
                    wellFormed));
            if (wellFormed
                    && at(then + 1).is("@")
                    && at(then + 2).isWord()
                    && !at(then + 2).isCapitalised()) {
                findings.syntax(at(then + 1).start(), MISPLACED_ANNOTATION);
            }
            return wellFormed ? end + 1 : limit;
        }
        if (wellFormed && then == limit) {
            missingThen(Math.min(when, limit - 1), limit);
        } else if (wellFormed) {
            missing(
                    "end",
                    limit - 1,
                    limit,
                    at(limit - 1).end(),
                    "this rule is never ended; add `end` after this line");
        }
        return limit;
    }

    /** The consequence may have a variable called "end", so the one that counts stands where a statement could. */
    private int end(int from, int limit) {
        for (int index = from; index < limit; index++) {
            boolean used = at(index - 1).is(".") || at(index + 1).is("=", ".", ";", "(", "[", ",", "+", "-");
            if (at(index).is("end")
                    && (!used || at(index).first())
                    && !at(index + 1).is("=", ".")) {
                return index;
            }
        }
        return at(limit - 2).is("end") && at(limit - 1).is(";") ? limit - 2 : limit;
    }

    /** Checks what stands between "rule" and "when", and returns true if it has no mistake. */
    private boolean checkHeader(int from, int to) {
        if (at(from + 1).is("@", "when")) {
            findings.syntax(at(from).end(), "the rule needs a name, in quotes: rule \"Its Name\"");
            return false;
        }
        boolean inOrder = true;
        Token attribute = Token.NONE;
        for (int index = from + 2; index < to; ) {
            Token token = at(index);
            if (token.is("@")) {
                if (attribute.isWord() && !attribute.is("extends")) {
                    findings.syntax(
                            token.start(), "annotations come first; move this before `" + attribute.text() + "`");
                    attribute = Token.NONE;
                    inOrder = false;
                }
                int after = Token.afterName(tokens, index + 1);
                if (!checkValue(at(index + 1), at(at(after).is("=", ":") ? after + 1 : after))) {
                    return false;
                }
                index = at(after).is("(") ? after + 1 : after;
            } else if (ATTRIBUTES.contains(token.text())) {
                attribute = token;
                checkDialect(index);
                do {
                    index++;
                } while (index < to && !at(index).is("@") && !at(index).first());
            } else if (token.is(",")) {
                index++;
            } else {
                strayInHeader(from, index, to);
                return false;
            }
        }
        return inOrder;
    }

    /** Returns false if an annotation is followed by a value that has no brackets. */
    private boolean checkValue(Token name, Token value) {
        boolean bare = !value.is("(") && value.isOperand() && !value.isWord();
        if (bare) {
            findings.syntax(value.start(), "the value goes in brackets: @" + name.text() + "(" + value.text() + ")");
        }
        return !bare;
    }

    private void strayInHeader(int from, int index, int to) {
        Token token = at(index);
        if (index == from + 2 && !token.first() && !at(from + 1).isQuoted()) {
            findings.syntax(token.start(), "a name of several words goes in quotes: rule \"Its Name\"");
        } else if (!at(to).is("when")) {
            missing("when", index, index + 1, token.start(), "the conditions start with `when`; add it before this");
        } else if (token.isWord()) {
            findings.syntax(token.start(), "an annotation starts with @, as in @cost(4.5); write @" + token.text());
        } else {
            findings.syntax(token.start(), "only annotations stand between the name and `when`; remove this");
        }
    }

    private void missingThen(int when, int limit) {
        int action = Math.min(limit - 1, Token.find(tokens, when, ";", "insert"));
        while (action > when && !at(action).first()) {
            action--;
        }
        missing("then", when, limit, at(action).start(), "the actions start with `then`; add it before this");
    }

    /** Blames a misspelling of a keyword between two indexes, or else its absence. */
    private void missing(String keyword, int from, int to, int offset, String message) {
        for (Token token : tokens.subList(from, to)) {
            Optional<String> hint = Words.suggestion(token.text(), List.of(keyword));
            if (hint.isPresent() && !token.is("when", "then")) {
                findings.syntax(token.start(), "unknown word " + Words.quote(token.text()) + "; " + hint.get());
                return;
            }
        }
        findings.syntax(offset, message);
    }
}
