package org.pencilmark.rules.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.lint.Finding;
import org.pencilmark.rules.lint.Lint;

/**
 * Decides what to tell the author of some rule files. Our own findings speak where they can, but only the silent ones
 * refuse a file that Drools would accept.
 */
final class Diagnosis {
    private final List<RuleFile> files;
    private final Problems problems;
    private final Lint lint;

    Diagnosis(List<RuleFile> files, Problems problems) {
        this.files = files;
        this.problems = problems;
        lint = new Lint(files.stream().map(RuleFile::text).toList());
    }

    /** Explains why Drools could not parse a file. */
    void explainSyntax(RuleFile file, DroolsMessage complaint) {
        int index = files.indexOf(file);
        if (lint.findings(index).stream().noneMatch(finding -> finding.kind() == Finding.Kind.SYNTAX)) {
            int start = Problems.startOfLine(file, complaint.line());
            int end = (file.text() + "\n").indexOf('\n', start);
            problems.add(file, complaint.culprit(file, start, end).orElse(start), complaint.message());
        }
        report(index, finding -> finding.echo().isEmpty());
    }

    /** Reports the mistakes that Drools would let through, and with them the others of their files. */
    void reportSilentMistakes() {
        for (int index = 0; index < files.size(); index++) {
            if (lint.findings(index).stream().anyMatch(finding -> finding.kind() == Finding.Kind.SILENT)) {
                report(index, finding -> finding.echo().isEmpty());
            }
        }
    }

    /**
     * Explains why Drools could not compile the files.
     *
     * @param compiler gives the complaints about other versions of the files
     */
    void explain(List<DroolsMessage> complaints, Function<List<RuleFile>, List<DroolsMessage>> compiler) {
        if (complaints.isEmpty()) {
            return;
        }
        reportAll(finding -> finding.echo().isEmpty());
        if (problems.isEmpty()) {
            reportAll(
                    finding -> complaints.stream().anyMatch(each -> each.text().contains(finding.echo())));
        }
        if (problems.isEmpty()) {
            blame(complaints.get(0), compiler);
        }
    }

    private void reportAll(Predicate<Finding> wanted) {
        for (int index = 0; index < files.size(); index++) {
            report(index, wanted);
        }
    }

    private void report(int index, Predicate<Finding> wanted) {
        lint.findings(index).stream()
                .filter(wanted)
                .forEach(finding -> problems.add(files.get(index), finding.offset(), finding.message()));
    }

    private record Suspect(int file, Lint.Extent rule) {}

    /** Drools seldom says where the fault is, so the rules are halved until one is left that fails alone. */
    private void blame(DroolsMessage first, Function<List<RuleFile>, List<DroolsMessage>> compiler) {
        List<Suspect> all = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            for (Lint.Extent rule : lint.rules(index)) {
                all.add(new Suspect(index, rule));
            }
        }
        List<DroolsMessage> withoutRules = compiler.apply(without(all));
        if (all.isEmpty() || !withoutRules.isEmpty()) {
            blameOutsideRules(withoutRules.isEmpty() ? first : withoutRules.get(0));
            return;
        }
        // The rules before "sound" compile, and those before "faulty" do not.
        int sound = 0;
        int faulty = all.size();
        DroolsMessage complaint = first;
        while (faulty - sound > 1) {
            int middle = (sound + faulty) / 2;
            List<DroolsMessage> left = compiler.apply(without(all.subList(middle, all.size())));
            if (left.isEmpty()) {
                sound = middle;
            } else {
                faulty = middle;
                complaint = left.get(0);
            }
        }
        RuleFile file = files.get(all.get(sound).file());
        Lint.Extent rule = all.get(sound).rule();
        int named = Problems.startOfLine(file, complaint.line());
        int otherwise = complaint.line() > 0 && named > rule.start() && named < rule.end() ? named : rule.start();
        problems.add(file, complaint.culprit(file, rule.start(), rule.end()).orElse(otherwise), complaint.message());
    }

    private void blameOutsideRules(DroolsMessage complaint) {
        for (RuleFile file : files) {
            OptionalInt offset = complaint.culprit(file, 0, file.text().length());
            if (offset.isPresent()) {
                problems.add(file, offset.getAsInt(), complaint.message());
                return;
            }
        }
        problems.add(Words.or(files.stream().map(RuleFile::label).toList()), complaint.message());
    }

    /** The files with some rules blanked out, so that the rest keep their lines. */
    private List<RuleFile> without(List<Suspect> rules) {
        List<StringBuilder> texts =
                files.stream().map(file -> new StringBuilder(file.text())).toList();
        for (Suspect suspect : rules) {
            StringBuilder text = texts.get(suspect.file());
            for (int i = suspect.rule().start(); i < suspect.rule().end(); i++) {
                text.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
            }
        }
        List<RuleFile> rest = new ArrayList<>();
        for (int index = 0; index < files.size(); index++) {
            rest.add(new RuleFile(files.get(index).label(), texts.get(index).toString()));
        }
        return rest;
    }
}
