package org.pencilmark.rules.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files of one DRL package that are compiled together. Drools pools their imports, types, functions and rules. */
public record RulePackage(List<SyntaxTree> files) {
    /** The package of one of the files. */
    public static RulePackage of(SyntaxTree file, List<SyntaxTree> all) {
        return new RulePackage(all.stream()
                .filter(other -> other.packageName().equals(file.packageName()))
                .toList());
    }

    public Stream<RuleNode> rules() {
        return files.stream().flatMap(file -> file.rules().stream());
    }

    public Optional<RuleNode> ruleNamed(String name) {
        return rules().filter(rule -> rule.name().equals(name)).findFirst();
    }

    public boolean declares(String type) {
        return files.stream().anyMatch(file -> file.declared().containsKey(type));
    }

    /** The rules that a rule extends, as far as these files have them, from the furthest on; and then the rule itself. */
    public List<RuleNode> lineage(RuleNode rule) {
        List<RuleNode> lineage = new ArrayList<>();
        for (Optional<RuleNode> next = Optional.of(rule); next.isPresent() && !lineage.contains(next.get()); ) {
            lineage.add(0, next.get());
            next = next.get().parent().flatMap(this::ruleNamed);
        }
        return lineage;
    }

    /**
     * The names that stand before brackets in a rule's conditions, in those that it inherits, and in the queries that
     * they call. All the types that the rule matches are among them.
     */
    public Set<String> namesBeforeBrackets(RuleNode rule) {
        Set<String> names = new LinkedHashSet<>();
        lineage(rule).forEach(each -> addNames(each.when(), names));
        return names;
    }

    private void addNames(List<Token> conditions, Set<String> names) {
        for (Token name : Token.before(conditions, "(")) {
            if (name.isWord() && names.add(name.text())) {
                files.forEach(file -> addNames(file.queries().getOrDefault(name.text(), List.of()), names));
            }
        }
    }
}
