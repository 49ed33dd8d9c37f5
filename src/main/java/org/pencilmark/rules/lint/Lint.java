package org.pencilmark.rules.lint;

import java.util.List;
import java.util.Optional;

/** Checks rule files that are compiled together. */
public final class Lint {
    /** The offsets of a rule's first character, and of the one after its last. */
    public record Extent(int start, int end) {}

    private final List<String> texts;
    private final List<Outline> files;

    public Lint(List<String> texts) {
        this.texts = texts;
        files = texts.stream().map(Outline::new).toList();
        for (int index = 0; index < files.size(); index++) {
            Vocabulary vocabulary = new Vocabulary(files.get(index), files);
            vocabulary.checkImports();
            checkDeclarations(files.get(index), vocabulary);
            for (Outline.Rule rule : files.get(index).rules) {
                check(index, rule, vocabulary);
            }
        }
    }

    /** Those of the file at an index, in the order of its text. */
    public List<Finding> findings(int index) {
        return files.get(index).findings.inOrder();
    }

    public List<Extent> rules(int index) {
        return files.get(index).rules.stream()
                .map(rule -> new Extent(rule.start(), rule.end()))
                .toList();
    }

    private static void checkDeclarations(Outline file, Vocabulary vocabulary) {
        for (List<Token> body : file.declared.values()) {
            for (int i = 1; i < body.size(); i++) {
                Token type = body.get(i);
                if (body.get(i - 1).is(":")
                        && Character.isUpperCase(type.text().charAt(0))
                        && !Token.at(body, i + 1).is(".")) {
                    vocabulary.require(type.text(), "type", type.start());
                }
            }
        }
    }

    private void check(int index, Outline.Rule rule, Vocabulary vocabulary) {
        Findings findings = files.get(index).findings;
        Scope scope = new Scope(texts.get(index), rule, findings);
        try {
            new ConditionChecks(rule.conditions(), new PatternChecks(scope, vocabulary, findings), true).check();
            if (rule.plain()) {
                checkConsequence(rule.consequence(), scope, vocabulary, findings);
            }
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            // A rule that defeats the checks may still be sound, and Drools has the last word on it.
            scope.loseTrack();
        }
    }

    private static void checkConsequence(List<Token> tokens, Scope scope, Vocabulary vocabulary, Findings findings) {
        if (tokens.isEmpty() || Token.all(tokens).anyMatch(token -> token.is("modify", "then"))) {
            return;
        }
        if (tokens.get(0).is("@") && Token.at(tokens, 1).text().matches("[a-z]+")) {
            findings.syntax(tokens.get(0).start(), Outline.MISPLACED);
            return;
        }
        Snippet snippet = new Snippet(tokens);
        ExpressionChecks expressions =
                new ExpressionChecks(snippet, scope, vocabulary, new Lookup(findings, true), Optional.empty());
        snippet.statements()
                .ifPresentOrElse(expressions.statements()::check, () -> snippet.explainFailure(true, findings));
    }
}
