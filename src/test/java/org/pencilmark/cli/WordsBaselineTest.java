package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieContainer;
import org.pencilmark.baseline.Baseline;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.testing.Grids;
import picocli.CommandLine.Model.CommandSpec;

/** The names that users' scripts, rule files and JSON readers rely on may be added to, but none may go. */
@Timeout(200)
class WordsBaselineTest {
    @TempDir
    Path folder;

    @Test
    void everyCommandAndOptionIsStillThere() throws IOException {
        SortedSet<String> now = new TreeSet<>();
        addOptions(Main.commands(Terminal.system(), "").getCommandSpec(), now);

        new Baseline("options.txt").guard(now);
    }

    private static void addOptions(CommandSpec command, Set<String> found) {
        command.optionsMap().keySet().forEach(option -> found.add(command.qualifiedName() + " " + option));
        command.subcommands().values().forEach(inner -> addOptions(inner.getCommandSpec(), found));
    }

    @Test
    void everyNameInTheRulesIsStillThere() throws IOException {
        SortedSet<String> now = new TreeSet<>();
        for (RuleInfo rule : new RuleLibrary(List.of(), null).rules()) {
            switch (rule.role()) {
                case TECHNIQUE -> {
                    now.add("technique " + rule.technique() + " in " + rule.group());
                    rule.aliases().forEach(alias -> now.add("alias " + alias + " of " + rule.technique()));
                }
                case CONSTRAINT -> now.add("constraint " + rule.group());
                default -> rule.derives().forEach(type -> now.add("derived fact " + type));
            }
        }
        Grids.DEFAULT
                .facts(Grids.parse(Grids.EASY))
                .forEach(fact -> now.add("fact " + fact.getClass().getSimpleName()));
        KieContainer container = KieServices.get().getKieClasspathContainer();
        for (String base : container.getKieBaseNames()) {
            container
                    .getKieSessionNamesInKieBase(base)
                    .forEach(session -> now.add("ksession " + session + " of " + base));
        }

        new Baseline("rules.txt").guard(now);
    }

    @Test
    void everyJsonFieldIsStillThereWithItsType() throws IOException {
        SortedSet<String> now = new TreeSet<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/baseline/calls.txt"))) {
            if (!line.startsWith("#")) {
                String command = line.replaceFirst("^((rules )?\\w+).*", "$1");
                List<JsonNode> objects = Call.of(line.replace("TMP", folder.toString()) + " --json")
                        .json();
                assertThat(objects).as(line).isNotEmpty();
                objects.forEach(object -> Baseline.addFields(command + ": ", object, now));
            }
        }

        new Baseline("json.txt").guard(now);
    }
}
