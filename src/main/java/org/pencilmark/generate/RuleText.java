package org.pencilmark.generate;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.syntax.RuleCondition;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.rules.syntax.Token;

/** What the text of a technique's rule makes certain. Where the text leaves a doubt, the answer is false. */
record RuleText(RuleLibrary library) {
    /** Whether it can fire only if it is handed a fact of this type. One under {@code not} or {@code or} does not count. */
    boolean requires(RuleInfo rule, Class<?> type) {
        String name = type.getSimpleName();
        return rule.matches().contains(name)
                && !hasLocalHelper(rule)
                && conditions(library.fileOf(rule), rule.name())
                        .map(RuleCondition::elements)
                        .anyMatch(elements -> elements.size() == 1
                                && elements.get(0) instanceof RuleCondition.FactPattern pattern
                                && pattern.source().isEmpty()
                                && Token.join(pattern.type()).equals(name));
    }

    /** Whether each of its steps costs just what it declares: it makes its deductions in place, and raises the cost of none. */
    boolean hasFixedCost(RuleInfo rule) {
        return node(library.fileOf(rule), rule.name())
                .map(RuleNode::consequence)
                .filter(then -> Token.all(then).noneMatch(token -> token.is("dearerBy", "dearerBySize", "drools")))
                .filter(then -> {
                    List<List<Token>> inserted = Token.inserted(then);
                    return inserted.stream()
                                    .allMatch(fact -> Token.at(fact, 0).is("new")
                                            && Token.at(fact, 1).is("Deduction"))
                            && Token.all(then)
                                            .filter(token -> token.is("kcontext"))
                                            .count()
                                    == inserted.size();
                })
                .isPresent();
    }

    /** Such a helper of a user's could insert any fact for the rules of its package. */
    private boolean hasLocalHelper(RuleInfo rule) {
        return library.rules().stream()
                .anyMatch(other -> other.local()
                        && other.packageName().equals(rule.packageName())
                        && !library.isBuiltIn(other.file()));
    }

    /** A rule's own conditions, and those that it inherits within its file. */
    private static Stream<RuleCondition> conditions(SyntaxTree file, String name) {
        return node(file, name).stream()
                .flatMap(node -> Stream.concat(
                        node.conditions().stream(),
                        node.parent().stream().flatMap(parent -> conditions(file, parent))));
    }

    private static Optional<RuleNode> node(SyntaxTree file, String name) {
        return file.rules().stream().filter(node -> node.name().equals(name)).findFirst();
    }
}
