package org.pencilmark.language;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.Map;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;

/** Says phrases in a language other than English. Thread-safe. */
final class Translator {
    private final Map<String, Translation> translations;
    private final KeyMatcher matcher;
    private final ListFormatter and;
    private final ListFormatter or;

    Translator(String language, Map<String, Translation> translations) {
        this.translations = translations;
        matcher = new KeyMatcher(translations.keySet());
        ULocale locale = ULocale.forLanguageTag(language);
        and = ListFormatter.getInstance(locale, ListFormatter.Type.AND, ListFormatter.Width.WIDE);
        or = ListFormatter.getInstance(locale, ListFormatter.Type.OR, ListFormatter.Width.WIDE);
    }

    boolean has(String key) {
        return translations.containsKey(key);
    }

    String say(Phrase phrase) {
        return say(phrase, Translation.PLAIN);
    }

    private String say(Phrase given, String form) {
        Phrase phrase = matched(given);
        if (phrase instanceof Message message) {
            return sayMessage(message, form);
        } else if (phrase instanceof Phrase.Series series) {
            List<String> items =
                    series.items().stream().map(item -> say(item, form)).toList();
            return switch (series.joint()) {
                case AND -> and.format(items);
                case OR -> or.format(items);
                default -> series.joint().inEnglish(items);
            };
        } else if (phrase instanceof Candidate candidate && candidate.kind().isBinary()) {
            return "(" + say(candidate.kind().phrase(candidate.digit())) + ")" + candidate.cell();
        }
        return phrase.toString();
    }

    private String sayMessage(Message message, String form) {
        List<Phrase> arguments = message.arguments().stream().map(this::matched).toList();
        Translation translation = translations.get(message.key());
        return translation != null
                ? translation.say(arguments, form, this::say)
                : Message.of(message.key(), arguments.stream().map(this::say).toArray())
                        .toString();
    }

    private Phrase matched(Phrase phrase) {
        return phrase instanceof Phrase.Text text ? matcher.read(text) : phrase;
    }
}
