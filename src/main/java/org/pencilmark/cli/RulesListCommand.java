package org.pencilmark.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.author.TechniqueReference;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Technique;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pencilmark rules list}. */
@Command(description = "List the techniques, kind by kind and cheapest first.")
final class RulesListCommand extends Subcommand {

    @Option(names = "--json", order = 10, description = "Print one JSON object a line.")
    boolean json;

    @Option(names = "--markdown", order = 11, description = "Print a page for a manual.")
    boolean markdown;

    @Option(names = "--kind", paramLabel = "KIND", order = 12, description = "Only those for this kind of puzzle.")
    @Nullable
    String kind;

    @Mixin
    RuleOptions rules = new RuleOptions();

    RulesListCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<Technique> techniques = rules.builder().build().techniques().stream()
                .filter(technique -> kind == null || technique.kind() == Usage.kind(kind))
                .toList();
        terminal.print(
                json
                        ? techniques.stream().map(RulesJson::technique).collect(Collectors.joining())
                        : markdown ? TechniqueReference.markdown(techniques) : RulesText.techniques(techniques));
        return Exit.ANSWERED.code();
    }
}
