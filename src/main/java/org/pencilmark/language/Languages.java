package org.pencilmark.language;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IllformedLocaleException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.pencilmark.format.TextInput;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** The built-in languages, and those of a user's message files. Each is read when it is first asked for. Thread-safe. */
public final class Languages {
    public static final String ENGLISH = "en";

    /** It has every built-in key, which a test checks, and so lists them for any other language. */
    private static final String COMPLETE = "de";

    private static final List<String> BUILT_IN = List.of(COMPLETE);

    private final List<MessageFile> own;
    private final Map<String, Language> loaded = new ConcurrentHashMap<>();

    /** A later file's translations replace an earlier one's, and all replace the built-in ones. */
    public Languages(List<MessageFile> own) {
        this.own = List.copyOf(own);
    }

    /**
     * The language with a tag, or else with the start of it: {@code de} serves for {@code de-CH}.
     *
     * @throws PencilmarkException if there is none, or one of its files is faulty
     */
    public Language named(String tag) {
        if (tag.equals(ENGLISH)) {
            return Language.ENGLISH;
        }
        List<String> fitting = fitting(tag);
        if (fitting.isEmpty()) {
            throw new PencilmarkException(
                    "unknown language " + Words.quote(tag) + "; the languages are " + Words.and(tags()));
        }
        String closest = fitting.get(fitting.size() - 1);
        return isEnglish(closest)
                ? Language.ENGLISH
                : loaded.computeIfAbsent(closest, known -> new Language(new Translator(known, translations(known))));
    }

    /** The built-in keys, and those of some more, for which a language has no translation. It may be a new one. */
    public List<String> lacking(String tag, Collection<String> more) {
        try {
            new Locale.Builder().setLanguageTag(tag);
        } catch (IllformedLocaleException e) {
            throw notATag(tag);
        }
        if (!MessageFile.isNamed(MessageFile.nameFor(tag))) {
            throw notATag(tag);
        }
        if (isEnglish(tag)) {
            return List.of();
        }
        Map<String, Translation> translated = translations(tag);
        return Stream.concat(builtIn(COMPLETE).flatMap(file -> file.translations().keySet().stream()), more.stream())
                .distinct()
                .filter(key -> !translated.containsKey(key))
                .toList();
    }

    private static PencilmarkException notATag(String tag) {
        return new PencilmarkException(Words.quote(tag) + " is not a language tag; write one such as fr or pt-BR");
    }

    private static boolean isEnglish(String tag) {
        return serves(ENGLISH, tag);
    }

    private static boolean serves(String known, String tag) {
        return (tag + "-").regionMatches(true, 0, known + "-", 0, known.length() + 1);
    }

    private List<String> tags() {
        return Stream.of(Stream.of(ENGLISH), BUILT_IN.stream(), own.stream().map(MessageFile::language))
                .flatMap(tags -> tags)
                .distinct()
                .sorted()
                .toList();
    }

    /** The known tags that serve for one, the most general first. */
    private List<String> fitting(String tag) {
        return tags().stream().filter(known -> serves(known, tag)).toList();
    }

    private Map<String, Translation> translations(String tag) {
        Map<String, Translation> all = new LinkedHashMap<>();
        for (String known : fitting(tag)) {
            Stream.concat(
                            builtIn(known),
                            own.stream().filter(file -> file.language().equals(known)))
                    .forEach(file -> all.putAll(file.translations()));
        }
        return all;
    }

    /** One file has what the kinds share, and each kind's folder has its own. */
    private static Stream<MessageFile> builtIn(String tag) {
        List<String> folders = new ArrayList<>(List.of("rules/"));
        Stream.of(Kind.values()).forEach(kind -> folders.add("rules/" + Words.spelling(kind) + "/"));
        return folders.stream()
                .filter(folder -> BUILT_IN.contains(tag))
                .map(folder -> folder + MessageFile.nameFor(tag))
                .map(path ->
                        new MessageFile(path, TextInput.resource(Languages.class, "/META-INF/pencilmark/" + path)));
    }
}
