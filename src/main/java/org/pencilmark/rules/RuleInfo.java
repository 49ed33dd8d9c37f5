package org.pencilmark.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.facts.RuleName;
import org.pencilmark.puzzle.Kind;

/**
 * What is known of a rule without loading its classes.
 *
 * @param kind the puzzles that it is for
 * @param group a technique's family, or a constraint's name
 * @param incremental whether the conditions read nothing but the facts that they match, so that its matches can be kept
 *     from one step to the next
 * @param matches the types of fact that its conditions name, and the words by which they gather facts
 * @param derives the shared types of fact that it inserts, if it is a helper
 * @param dear a helper's facts go only to rules that cost at least this
 * @param side a technique is tried only on grids up to this side
 * @param source its file and line
 */
public record RuleInfo(
        String packageName,
        String name,
        Role role,
        Kind kind,
        String group,
        double cost,
        boolean incremental,
        List<String> matches,
        List<String> derives,
        double dear,
        int side,
        List<String> aliases,
        String definition,
        String source) {
    /** What a rule is for. */
    public enum Role {
        /** Inserts deductions. */
        TECHNIQUE,
        /** Inserts houses and requirements, once for an empty grid. */
        CONSTRAINT,
        /** Inserts contradictions. */
        CONTRADICTION,
        /** Derives facts for the other rules of its package. */
        HELPER
    }

    /** Cheaper than hashing every part, which a profile would do at each firing. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof RuleInfo that && toLine().equals(that.toLine()));
    }

    /** The source without its line. */
    public String file() {
        return source.substring(0, source.lastIndexOf(':'));
    }

    /** The types that it matches which are not the board's own. */
    public List<String> needs() {
        return matches.stream().filter(SuppliedFacts::isSupplied).toList();
    }

    /** Whether it uses {@code collect} or its like. */
    public boolean gathers() {
        return matches.stream().anyMatch(word -> Character.isLowerCase(word.charAt(0)));
    }

    /** Whether it has a {@code @side}, as the techniques do that take long. */
    public boolean isDear() {
        return side < Integer.MAX_VALUE;
    }

    /** The name that the rule's title gives. */
    public String technique() {
        return RuleName.of(name).technique();
    }

    public String toLine() {
        return Stream.of(
                        packageName,
                        name,
                        role,
                        group,
                        cost,
                        incremental,
                        String.join(",", aliases),
                        definition,
                        source,
                        String.join(",", matches),
                        String.join(",", derives),
                        dear,
                        side,
                        kind)
                .map(field -> field.toString()
                        .replace("\\", "\\s")
                        .replace("\t", "\\t")
                        .replace("\n", "\\n"))
                .collect(Collectors.joining("\t"));
    }

    public static RuleInfo fromLine(String line) {
        String[] fields = line.split("\t", -1);
        for (int i = 0; i < fields.length; i++) {
            fields[i] = fields[i].replace("\\n", "\n").replace("\\t", "\t").replace("\\s", "\\");
        }
        return new RuleInfo(
                fields[0],
                fields[1],
                Role.valueOf(fields[2]),
                Kind.valueOf(fields[13]),
                fields[3],
                Double.parseDouble(fields[4]),
                Boolean.parseBoolean(fields[5]),
                list(fields[9]),
                list(fields[10]),
                Double.parseDouble(fields[11]),
                Integer.parseInt(fields[12]),
                list(fields[6]),
                fields[7],
                fields[8]);
    }

    private static List<String> list(String field) {
        return field.isEmpty() ? List.of() : List.of(field.split(",", -1));
    }
}
