package org.pencilmark.app;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.Pencilmark;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Technique;

/** {@code rules list}. */
public record RulesListRequest(@Nullable Kind kind) {
    private static final Option<Kind> KIND = ReaderSettings.KIND.withHelp(12, "Only those for this kind of puzzle.");

    public static final Command<RulesListRequest> COMMAND = Command.withRules(
            "List the techniques, kind by kind and cheapest first.",
            arguments -> new RulesListRequest(arguments.find(KIND).orElse(null)),
            KIND);

    public List<Technique> answer(Pencilmark pencilmark) {
        return pencilmark.techniques().stream()
                .filter(technique -> kind == null || technique.kind() == kind)
                .toList();
    }

    public static JsonObject json(Technique technique) {
        return new JsonObject()
                .put("name", technique.name())
                .put("title", technique.title())
                .put("kind", technique.kind())
                .put("aliases", technique.aliases())
                .put("family", technique.family())
                .put("cost", technique.cost())
                .put("side", technique.side())
                .put("definition", technique.definition())
                .put("source", technique.source());
    }
}
