package org.pencilmark.language;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Step;
import org.pencilmark.wording.Notation;
import org.pencilmark.wording.Sentence;

/** A language to explain in. Thread-safe. */
public final class Language {
    /** The keys are English, so it needs no message file. */
    public static final Language ENGLISH = new Language(null);

    private final @Nullable Translator translator;

    Language(@Nullable Translator translator) {
        this.translator = translator;
    }

    public boolean isEnglish() {
        return translator == null;
    }

    public String say(Phrase phrase) {
        return translator == null ? phrase.toString() : translator.say(phrase);
    }

    /**
     * The step with its title, sentence, branches and hints in this language, whichever they were in. A step with no message
     * keeps its sentence.
     *
     * @param title the technique's, in English
     */
    public Step say(Step step, String title) {
        String because = step.because();
        Evidence evidence = step.evidence();
        if (step.message().isPresent()) {
            Message message = step.message().get();
            // An English reason with a translated conclusion would be harder to read than plain English.
            Language used = has(Sentence.keyOfReason(message)) ? this : ENGLISH;
            because = Sentence.concluding(
                    message, step.place(), step.remove(), (part, text) -> text.append(used.say(part)));
            evidence = used.withBranches(evidence, message);
        }
        String said = say(Phrase.of(title));
        List<String> hints = isEnglish()
                ? List.of()
                : List.of(say(step.pointer(1, title)), say(step.pointer(2, title)), said + ": " + because);
        return new Step(
                step.technique(),
                said,
                step.cost(),
                step.place(),
                step.remove(),
                because,
                evidence,
                step.message(),
                hints);
    }

    private boolean has(String key) {
        return translator == null || translator.has(key) || !Notation.hasWords(key);
    }

    /** The branches of the evidence are, in order, the lines of the message's trees, unless a rule shows a tree that it does not tell. */
    private Evidence withBranches(Evidence evidence, Message message) {
        List<Phrase> lines =
                evidence.branches().isEmpty() ? List.of() : linesOf(message).toList();
        if (lines.isEmpty() || lines.size() != evidence.branches().size()) {
            return evidence;
        }
        List<Evidence.Branch> branches = new ArrayList<>();
        for (Evidence.Branch branch : evidence.branches()) {
            branches.add(new Evidence.Branch(say(lines.get(branches.size())), branch.ruledOut(), branch.evidence()));
        }
        return new Evidence(evidence.houses(), evidence.candidates(), evidence.links(), branches, evidence.proof());
    }

    /** The outermost ones. */
    private static Stream<Phrase> linesOf(Phrase phrase) {
        if (phrase instanceof Phrase.Series series && series.joint() == Phrase.Joint.LINES) {
            return series.items().stream();
        }
        return phrase instanceof Message message
                ? message.arguments().stream().flatMap(Language::linesOf)
                : Stream.empty();
    }
}
