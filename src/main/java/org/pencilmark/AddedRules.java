package org.pencilmark;

import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pencilmark.language.Languages;
import org.pencilmark.language.MessageFile;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.pack.MessageFiles;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.pack.RuleLibrary;

/** The rule files and message files that a builder was given, as paths or as texts. */
final class AddedRules {
    private final List<Path> paths = new ArrayList<>();
    private final Map<String, RuleFile> texts = new LinkedHashMap<>();
    private final List<MessageFile> messages = new ArrayList<>();

    record Loaded(RuleLibrary library, Languages languages) {}

    void add(Path fileOrFolder) {
        paths.add(fileOrFolder);
    }

    void add(Reader text, String name) {
        if (MessageFile.isNamed(name)) {
            messages.add(MessageFiles.read(text, name));
        } else if (texts.putIfAbsent(name, RuleFile.read(text, name)) != null) {
            throw new PencilmarkException("two texts of rules are named " + Words.quote(name) + "; rename one");
        }
    }

    /** Compiles the rule files, unless the cache has them. A message file is checked when its language is first used. */
    Loaded load(@Nullable Path cache) {
        List<RuleFile> files = new ArrayList<>(RuleFile.under(paths));
        files.addAll(texts.values());
        List<MessageFile> translations = new ArrayList<>(MessageFiles.of(paths, files));
        translations.addAll(messages);
        return new Loaded(new RuleLibrary(files, cache), new Languages(translations));
    }
}
