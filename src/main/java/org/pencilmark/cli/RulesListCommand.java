package org.pencilmark.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.pencilmark.author.TechniqueReference;
import org.pencilmark.json.RulesJson;
import org.pencilmark.puzzle.Technique;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pencilmark rules list}. */
@Command(description = "List the techniques, cheapest first.")
final class RulesListCommand extends Subcommand {

    @Option(names = "--json", order = 10, description = "Print one JSON object a line.")
    boolean json;

    @Option(names = "--markdown", order = 11, description = "Print a page for a manual.")
    boolean markdown;

    @Mixin
    RuleOptions rules = new RuleOptions();

    RulesListCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<Technique> techniques = rules.builder().build().techniques();
        terminal.print(
                json
                        ? techniques.stream().map(RulesJson::technique).collect(Collectors.joining())
                        : markdown ? TechniqueReference.markdown(techniques) : RulesText.techniques(techniques));
        return Exit.ANSWERED.code();
    }
}
