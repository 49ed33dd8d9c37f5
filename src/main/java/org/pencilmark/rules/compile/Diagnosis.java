package org.pencilmark.rules.compile;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.drools.DroolsCompiler;
import org.pencilmark.rules.drools.DroolsMessage;
import org.pencilmark.rules.lint.Lint;
import org.pencilmark.rules.syntax.Finding;
import org.pencilmark.rules.syntax.RuleNode;
import org.pencilmark.rules.syntax.SyntaxTree;

/**
 * Decides what to tell the author of some rule files. The lint's findings explain Drools' errors where they can, but only
 * the silent ones refuse a file that Drools would accept.
 */
final class Diagnosis {

    private final List<SyntaxTree> files;
    private final Problems problems;
    private final IdentityHashMap<SyntaxTree, List<Finding>> findings = new IdentityHashMap<>();

    Diagnosis(List<SyntaxTree> files, Problems problems) {
        this.files = files;
        this.problems = problems;
    }

    private Stream<Finding> findingsOf(SyntaxTree file) {
        return findings.computeIfAbsent(file, key -> new Lint(file, files).findings()).stream();
    }

    private boolean has(SyntaxTree file, Finding.Category category) {
        return findingsOf(file).anyMatch(finding -> finding.category() == category);
    }

    private void report(SyntaxTree file, Predicate<Finding> wanted) {
        findingsOf(file).filter(wanted).forEach(finding -> problems.add(file, finding.offset(), finding.message()));
    }

    /** Returns true if Drools parses the file into the rules of its tree. Otherwise it reports why not. */
    boolean checkSyntax(SyntaxTree file) {
        Optional<DroolsMessage> error = DroolsCompiler.syntaxError(
                file.text(), file.rules().stream().map(RuleNode::name).toList());
        error.ifPresent(message -> {
            if (!has(file, Finding.Category.SYNTAX)) {
                int start = file.startOfLine(message.line());
                int end = (file.text() + "\n").indexOf('\n', start);
                problems.add(file, culprit(message, file, start, end).orElse(start), message.message());
            }
            report(file, Finding::isCertain);
        });
        return error.isEmpty();
    }

    /** Reports the mistakes that Drools would let through, and with them the others of their files. */
    void reportSilentMistakes() {
        files.stream()
                .filter(file -> has(file, Finding.Category.SILENT))
                .forEach(file -> report(file, Finding::isCertain));
    }

    /**
     * Explains why Drools could not compile the files.
     *
     * @param compiler gives the errors of other versions of the files
     */
    void explain(List<DroolsMessage> errors, Function<List<SyntaxTree>, List<DroolsMessage>> compiler) {
        files.forEach(file -> report(file, Finding::isCertain));
        if (problems.isEmpty()) {
            Predicate<Finding> confirmed =
                    finding -> errors.stream().anyMatch(error -> error.text().contains(finding.symptom()));
            files.forEach(file -> report(file, confirmed));
        }
        if (problems.isEmpty()) {
            bisect(errors.get(0), compiler);
        }
    }

    /** Drools seldom says where the fault is, so the rules are halved until the first that fails is found. */
    private void bisect(DroolsMessage first, Function<List<SyntaxTree>, List<DroolsMessage>> compiler) {
        List<RuleNode> rules =
                files.stream().flatMap(file -> file.rules().stream()).toList();
        List<DroolsMessage> withoutRules = compiler.apply(without(rules));
        if (rules.isEmpty() || !withoutRules.isEmpty()) {
            blameOutsideRules(withoutRules.isEmpty() ? first : withoutRules.get(0));
            return;
        }
        // The rules before "sound" compile, and those before "faulty" do not.
        int sound = 0;
        int faulty = rules.size();
        DroolsMessage error = first;
        while (faulty - sound > 1) {
            int middle = (sound + faulty) / 2;
            List<DroolsMessage> left = compiler.apply(without(rules.subList(middle, rules.size())));
            if (left.isEmpty()) {
                sound = middle;
            } else {
                faulty = middle;
                error = left.get(0);
            }
        }
        RuleNode rule = rules.get(sound);
        SyntaxTree file = files.stream()
                .filter(each -> each.rules().contains(rule))
                .findFirst()
                .orElseThrow();
        int named = file.startOfLine(error.line());
        int otherwise = error.line() > 0 && named > rule.start() && named < rule.end() ? named : rule.start();
        problems.add(file, culprit(error, file, rule.start(), rule.end()).orElse(otherwise), error.message());
    }

    private void blameOutsideRules(DroolsMessage error) {
        for (SyntaxTree file : files) {
            Optional<Integer> offset = culprit(error, file, 0, file.text().length());
            if (offset.isPresent()) {
                problems.add(file, offset.get(), error.message());
                return;
            }
        }
        problems.add(Words.or(files.stream().map(SyntaxTree::label).toList()), error.message());
    }

    /** The offset of what an error names, between two offsets of a file. */
    private static Optional<Integer> culprit(DroolsMessage error, SyntaxTree file, int from, int to) {
        return error.culprits().stream()
                .flatMap(words -> file.find(words, from, to).stream().boxed())
                .findFirst();
    }

    private List<SyntaxTree> without(List<RuleNode> rules) {
        return files.stream().map(file -> file.without(rules::contains)).toList();
    }
}
