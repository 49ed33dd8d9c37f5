package org.pencilmark.author;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.Meter;
import org.pencilmark.rules.RuleInfo;

/**
 * What a check made of a subject.
 *
 * @param remarks what went wrong, or is worth knowing
 * @param counterexample a small position in which it goes wrong
 * @param finds some positions in which it fired, those where it was needed first
 */
public record Verdict(
        Subject subject,
        Kind kind,
        Figures figures,
        List<String> remarks,
        Optional<Example> counterexample,
        List<Puzzle> finds) {
    /** The verdict in a word. */
    public enum Kind {
        /** It fired, and never lost a solution. */
        SOUND,
        /** It never deduced anything. */
        UNTESTED,
        /** It lost a solution. */
        UNSOUND,
        /** It threw, or would not stop. */
        FAILED
    }

    /**
     * How much was tried.
     *
     * @param fired the positions in which it deduced something
     * @param needed those of them in which no cheaper technique did
     * @param finishedWithout the puzzles that the cheaper techniques finish
     * @param finishedWith those that they finish together with it
     */
    public record Figures(
            long positions, long fired, long needed, long puzzles, long finishedWithout, long finishedWith) {
        Figures plus(Trial trial, boolean counts) {
            return new Figures(
                    positions + trial.positions.size(),
                    fired + trial.firings.size(),
                    needed + trial.needs.size(),
                    puzzles + (counts ? 1 : 0),
                    finishedWithout + (counts && trial.finishedWithout ? 1 : 0),
                    finishedWith + (counts && trial.finishedWith ? 1 : 0));
        }
    }

    /** Nothing went wrong. That makes it sound only if each of its rules was seen at work. */
    static Verdict blameless(Subject subject, Figures figures, Meter meter, List<Puzzle> finds) {
        List<String> remarks = new ArrayList<>();
        boolean tested = figures.fired() > 0;
        for (RuleInfo rule : subject.rules()) {
            Tester.idleness(rule, meter).ifPresent(remarks::add);
            tested &= Tester.isReached(rule, meter);
            if (meter.of(rule).deductions() == 0 && !Tester.isReached(rule, meter)) {
                remarks.add(
                        rule.source() + ": the rule " + Words.quote(rule.name())
                                + " never fired; give it an example, try more --positions or your own --puzzles, or ask `rules why`");
            }
        }
        return new Verdict(subject, tested ? Kind.SOUND : Kind.UNTESTED, figures, remarks, Optional.empty(), finds);
    }

    /** For a person to read, each line ending in a line feed. */
    public String report() {
        StringBuilder out = new StringBuilder(subject.name() + ": " + Words.spelling(kind));
        if (kind == Kind.SOUND) {
            out.append(" in ")
                    .append(Words.count(figures.positions, "position"))
                    .append("\n  fired in ")
                    .append(figures.fired);
            out.append(subject.isTechnique() ? usefulness() : "");
        } else {
            out.append(" after ").append(Words.count(figures.positions, "position"));
        }
        out.append('\n');
        remarks.forEach(
                remark -> out.append("  ").append(Words.printable(remark)).append('\n'));
        counterexample.ifPresent(example -> out.append(
                        "\n# To paste into " + Words.printable(Workbench.examplesFile(subject.file())) + "\n")
                .append(ExampleWriter.write(example))
                .append('\n'));
        return out.toString();
    }

    private String usefulness() {
        return "; in " + figures.needed + " of those, no cheaper technique had a step\n  of "
                + Words.count(figures.puzzles, "puzzle") + ", the cheaper techniques finish " + figures.finishedWithout
                + ", and " + (figures.finishedWith - figures.finishedWithout) + " more with its help";
    }
}
