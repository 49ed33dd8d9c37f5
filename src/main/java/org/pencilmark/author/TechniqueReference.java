package org.pencilmark.author;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.puzzle.Words;

/** The manual's page of techniques, made from the comments and annotations of their rule files. */
public final class TechniqueReference {
    private TechniqueReference() {}

    /** Markdown, a table for each family, for a page in a folder beside the rules'. */
    public static String markdown(List<Technique> techniques) {
        StringBuilder out = new StringBuilder("""
                # Techniques

                Each name, alias and family selects its techniques in `--only`, `--without` and `--needs`. The cost is that of
                the technique's easiest step, and the side is that of the [largest grid](solving.md#bounds) that it is tried on.
                This page is the output of `./pencilmark rules list --markdown`.
                """);
        Map<String, List<Technique>> families = techniques.stream()
                .collect(Collectors.groupingBy(Technique::family, LinkedHashMap::new, Collectors.toList()));
        families.forEach((family, members) -> {
            out.append("\n## `").append(family).append("`\n\n| Name | Cost | Side | Definition |\n|---|---|---|---|\n");
            members.forEach(technique -> out.append(row(technique)));
        });
        return out.toString();
    }

    private static String row(Technique technique) {
        String file = technique.source().replaceFirst(":\\d+$", "");
        String link = file.matches("[\\w/.-]+") && !file.startsWith("/") ? "[`%s`](../" + file + ")" : "`%s`";
        return "| " + link.formatted(technique.name()) + " | " + technique.cost() + " | " + technique.side() + " | "
                + Words.printable(technique.description()).replaceAll("[\\\\|<>*_`\\[\\]&]", "\\\\$0") + " |\n";
    }
}
