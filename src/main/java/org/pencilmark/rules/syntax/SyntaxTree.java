package org.pencilmark.rules.syntax;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A rule file, read. Text with mistakes gives a tree too: of what could be read, with findings about the rest.
 *
 * @param label how messages name the file
 * @param packageName empty if there is no package line
 * @param declared the body of each declared type
 * @param queries the parameters and conditions of each query
 * @param names those of its functions, queries and globals
 * @param tokens the outermost ones
 */
public record SyntaxTree(
        String label,
        String text,
        String packageName,
        List<Import> imports,
        Map<String, List<Token>> declared,
        Map<String, List<Token>> queries,
        Set<String> names,
        List<RuleNode> rules,
        List<Token> tokens,
        List<Token> comments,
        Findings findings) {
    /** An import line. The name is "static" for one that imports a function or a constant. */
    public record Import(String name, int offset) {}

    public static SyntaxTree read(String label, String text) {
        return new DrlReader(text).read(label);
    }

    /** The line, from 1, that holds the character at an offset. */
    public int lineAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    /** The offset of the first character of a line that is not blank. A line past the end stands for the last. */
    public int startOfLine(int line) {
        String kept = text.stripTrailing();
        int offset = 0;
        for (int passed = 1; passed < line && kept.indexOf('\n', offset) >= 0; passed++) {
            offset = kept.indexOf('\n', offset) + 1;
        }
        while (kept.startsWith(" ", offset) || kept.startsWith("\t", offset)) {
            offset++;
        }
        return offset;
    }

    /** The text from the first of some tokens to the last. */
    public String textOf(List<Token> run) {
        return run.isEmpty() ? "" : text.substring(run.get(0).start(), Token.endOf(run));
    }

    /** What stands between an annotation's brackets; empty if the rule does not have it. */
    public String annotationText(RuleNode rule, String annotation) {
        return rule.annotation(annotation).map(found -> textOf(found.value())).orElse("");
    }

    /** Where some text first stands between two offsets, as whole words and outside the comments. */
    public OptionalInt find(String words, int from, int to) {
        return IntStream.iterate(
                        text.indexOf(words, from),
                        at -> at >= 0 && at + words.length() <= to,
                        at -> text.indexOf(words, at + 1))
                .filter(at -> at == from || !Token.isWordPart(text.charAt(at - 1)))
                .filter(at -> at + words.length() == to || !Token.isWordPart(text.charAt(at + words.length())))
                .filter(at -> comments.stream().noneMatch(comment -> comment.start() <= at && at < comment.end()))
                .findFirst();
    }

    /** The block comment, or the run of line comments, that comes last before a rule's line, as one paragraph. */
    public String commentAbove(RuleNode rule) {
        StringBuilder lines = new StringBuilder();
        int below = text.lastIndexOf('\n', rule.start()) + 1;
        for (int i = comments.size() - 1; i >= 0; i--) {
            Token comment = comments.get(i);
            if (comment.end() > below) {
                continue;
            }
            String gap = text.substring(comment.end(), below);
            if (gap.isBlank() && lines.isEmpty() && comment.text().startsWith("/*")) {
                return paragraph(text.substring(comment.start(), comment.end() - "*/".length()));
            }
            boolean adjoins = gap.isBlank() && (lines.isEmpty() || gap.indexOf('\n') == gap.lastIndexOf('\n'));
            if (!adjoins || !comment.first() || !comment.text().startsWith("//")) {
                break;
            }
            lines.insert(0, comment.text() + "\n");
            below = comment.start();
        }
        return paragraph(lines.toString());
    }

    private static String paragraph(String comment) {
        return inOneLine(comment.lines()
                .map(String::strip)
                .map(line -> line.substring(
                        (int) line.chars().takeWhile(c -> c == '/' || c == '*').count()))
                .collect(Collectors.joining(" ")));
    }

    /** The text with one space for each run of white space. */
    public static String inOneLine(String text) {
        StringJoiner words = new StringJoiner(" ");
        new StringTokenizer(text).asIterator().forEachRemaining(word -> words.add(word.toString()));
        return words.toString();
    }

    /** The file with some of its rules blanked out, so that the rest keep their places. */
    public SyntaxTree without(Predicate<RuleNode> unwanted) {
        StringBuilder rest = new StringBuilder(text);
        rules.stream()
                .filter(unwanted)
                .flatMapToInt(rule -> IntStream.range(rule.start(), rule.end()))
                .forEach(at -> rest.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' '));
        return read(label, rest.toString());
    }
}
