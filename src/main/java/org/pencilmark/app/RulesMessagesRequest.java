package org.pencilmark.app;

import java.util.List;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.language.MessageFile;
import org.pencilmark.puzzle.PencilmarkException;

/** {@code rules messages}. */
public record RulesMessagesRequest(String language) {
    private static final Option<String> LANGUAGE =
            Option.text("language", "TAG").withHelp(12, "The language, such as de. It may be a new one.");

    public static final Command<RulesMessagesRequest> COMMAND = new Command<>(
            "List the messages that a language lacks, as lines for its message file.",
            arguments -> new RulesMessagesRequest(arguments
                    .find(LANGUAGE)
                    .orElseThrow(() -> new PencilmarkException("name the language, as in --language de"))),
            List.of(LANGUAGE, EngineSettings.RULES));

    /** The keys. The settings' own language is not loaded, since it may have no file yet. */
    public List<String> answer(EngineSettings settings) {
        Pencilmark.Builder builder = Pencilmark.builder();
        settings.rulePaths().forEach(builder::rules);
        return builder.build().untranslated(language);
    }

    public static JsonObject json(String key) {
        return new JsonObject().put("key", key).put("draft", MessageFile.draftFor(key));
    }
}
