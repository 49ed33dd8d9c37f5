package org.pencilmark.solve;

import java.util.List;
import org.pencilmark.language.Language;
import org.pencilmark.language.Languages;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Ranks;
import org.pencilmark.puzzle.Result;
import org.pencilmark.puzzle.Step;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.rules.pack.RuleLibrary;

/** Puts answers into the chosen language. Solving is always in English, so the language cannot change a step. */
public record Narrator(RuleLibrary library, Languages languages, Language language) {
    public Narrator(RuleLibrary library, Languages languages, String tag) {
        this(library, languages, languages.named(tag));
    }

    public Narrator in(String tag) {
        return new Narrator(library, languages, tag);
    }

    public Result say(Result english) {
        return language.isEnglish()
                ? english
                : english.reworded(step -> language.say(step, step.title()), language::say);
    }

    public Ranks say(Ranks english) {
        return new Ranks(english.status(), english.moves(), english.error().map(why -> language.say(Phrase.of(why))));
    }

    /** A step that was kept may be in any language, so its English title is looked up. */
    public Step say(Step step) {
        String title = library.techniqueNamed(step.technique()).stream()
                .map(Technique::title)
                .findFirst()
                .orElse(step.title());
        return language.say(step, title);
    }

    /** The keys that a language has no translation for. */
    public List<String> untranslated(String tag) {
        return languages.lacking(tag, library.messageKeys());
    }
}
